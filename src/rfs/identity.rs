//! Whose account and which project the environment picks, with the Terraform provider's precedence.

use super::settings::invalid;
use super::sign::Keys;
use super::{Error, Settings};

const SDK_ACCESS_KEY: &str = "HUAWEICLOUD_SDK_AK";
/// An access key is only ever used with the secret key and token of its own row.
const KEYS: [[&str; 3]; 3] = [
    [SDK_ACCESS_KEY, "HUAWEICLOUD_SDK_SK", "HUAWEICLOUD_SDK_SECURITY_TOKEN"],
    ["HW_ACCESS_KEY", "HW_SECRET_KEY", "HW_SECURITY_TOKEN"],
    ["OS_ACCESS_KEY", "OS_SECRET_KEY", "HW_SECURITY_TOKEN"],
];
/// The provider prefers each of these to access keys, and they may belong to another account.
const OTHER_CREDENTIALS: [&str; 4] =
    ["HW_PROFILE", "HW_SHARED_CONFIG_FILE", "HW_AUTH_TOKEN", "OS_AUTH_TOKEN"];
const ACCOUNT_IDS: [&str; 5] = [
    "HUAWEICLOUD_SDK_DOMAIN_ID",
    "HW_DOMAIN_ID",
    "OS_DOMAIN_ID",
    "OS_USER_DOMAIN_ID",
    "OS_PROJECT_DOMAIN_ID",
];
const ROLE: &str = "HW_ASSUME_ROLE_AGENCY_NAME";
/// The provider's older way to act through an agency.
const DELEGATION: &str = "OS_AGENCY_NAME";

#[derive(Debug, PartialEq)]
pub(super) enum ProjectChoice<'a> {
    Id(&'a str),
    Name(&'a str),
}

/// An agency of some account, which the keys are allowed to assume.
pub(super) struct Agency {
    pub name: String,
    pub owner: Owner,
}

pub(super) enum Owner {
    Name(String),
    Id { id: String, seconds: Option<u16> },
}

impl Settings {
    pub(super) fn keys(&self) -> Result<Keys, Error> {
        if self.get(SDK_ACCESS_KEY).is_none()
            && let Some(other) = OTHER_CREDENTIALS.iter().find(|name| self.get(name).is_some())
        {
            return Err(invalid(format!(
                "the provider signs in with {other}, which driftgate cannot; unset it, or give that account's keys \
                 in HUAWEICLOUD_SDK_AK and HUAWEICLOUD_SDK_SK"
            )));
        }
        let pair = KEYS.iter().find_map(|[access, secret, token]| Some((self.get(access)?, secret, token)));
        let (access, secret, token) = pair.ok_or_else(|| {
            invalid("set HUAWEICLOUD_SDK_AK and HUAWEICLOUD_SDK_SK, or HW_ACCESS_KEY and HW_SECRET_KEY")
        })?;
        let secret =
            self.get(secret).ok_or_else(|| invalid(format!("an access key is set, but not {secret}")))?;
        Ok(Keys { access: access.into(), secret: secret.into(), token: self.get(token).map(Into::into) })
    }

    pub(super) fn agency(&self) -> Result<Option<Agency>, Error> {
        if self.get("HW_ASSUME_ROLE_IDP_ID").is_some() {
            return Err(invalid(
                "the provider signs in with HW_ASSUME_ROLE_IDP_ID, which driftgate cannot; unset the \
                 HW_ASSUME_ROLE_* variables, and give temporary keys of that agency",
            ));
        }
        let named = |variable, advice| {
            self.get(variable).map(|name| Owner::Name(name.into())).ok_or_else(|| invalid(advice))
        };
        let (name, owner) = match (self.get(ROLE), self.get(DELEGATION), self.get("HW_ASSUME_ROLE_DOMAIN_ID"))
        {
            (None, None, _) => return Ok(None),
            (Some(_), Some(_), _) => return Err(invalid(format!("set only one of {ROLE} and {DELEGATION}"))),
            (Some(name), None, Some(id)) => (
                name,
                Owner::Id { id: id.into(), seconds: self.number("HW_ASSUME_ROLE_DURATION", 900..=43200)? },
            ),
            (Some(name), None, None) => {
                let advice = format!("{ROLE} needs HW_ASSUME_ROLE_DOMAIN_NAME or HW_ASSUME_ROLE_DOMAIN_ID");
                (name, named("HW_ASSUME_ROLE_DOMAIN_NAME", advice)?)
            }
            (None, Some(name), _) => {
                (name, named("OS_AGENCY_DOMAIN_NAME", format!("{DELEGATION} needs OS_AGENCY_DOMAIN_NAME"))?)
            }
        };
        Ok(Some(Agency { name: name.into(), owner }))
    }

    /// The account of the keys themselves, before any agency.
    pub(super) fn own_account(&self) -> Option<&str> {
        self.first(&ACCOUNT_IDS)
    }

    /// The account that requests act in, if the environment gives its id.
    pub(super) fn account(&self) -> Option<String> {
        match self.agency().ok()? {
            None => self.own_account().map(Into::into),
            Some(Agency { owner: Owner::Id { id, .. }, .. }) => Some(id),
            Some(_) => None,
        }
    }

    /// Whether requests are known to act in some other account than this.
    pub fn is_foreign(&self, account: &str) -> bool {
        self.account().is_some_and(|own| own != account)
    }

    /// A project belongs to one region. In any other, the provider uses the default project, named as the region.
    pub(super) fn project<'a>(&'a self, region: &'a str) -> ProjectChoice<'a> {
        if let Some(id) = self.get("HUAWEICLOUD_SDK_PROJECT_ID") {
            return ProjectChoice::Id(id);
        }
        let (id, name) = match self.get(DELEGATION) {
            Some(_) => (None, self.get("OS_DELEGATED_PROJECT")),
            None => (
                self.first(&["HW_PROJECT_ID", "OS_PROJECT_ID", "OS_TENANT_ID"]),
                self.first(&["HW_PROJECT_NAME", "OS_PROJECT_NAME", "OS_TENANT_NAME"]),
            ),
        };
        let home = self.first(&["HW_REGION_NAME", "OS_REGION_NAME"]).or(name.and_then(region_of_project));
        match id {
            _ if home.is_some_and(|home| home != region) => ProjectChoice::Name(region),
            Some(id) => ProjectChoice::Id(id),
            None => ProjectChoice::Name(name.unwrap_or(region)),
        }
    }
}

/// IAM names projects `REGION` or `REGION_SUFFIX`, as in `cn-north-4_test`.
fn region_of_project(name: &str) -> Option<&str> {
    let region = name.split('_').next()?;
    let [_, _, number] = region.split('-').collect::<Vec<_>>()[..] else { return None };
    number.parse::<u16>().is_ok().then_some(region)
}

#[cfg(test)]
mod tests {
    use super::ProjectChoice::{Id, Name};
    use super::*;

    #[test]
    fn keys_of_different_sources_are_not_mixed() {
        let provider =
            [("HW_ACCESS_KEY", "a"), ("HW_SECRET_KEY", "s"), ("HUAWEICLOUD_SDK_SECURITY_TOKEN", "t")];
        let keys = Settings::of(&provider).keys().unwrap();
        assert_eq!((&*keys.access, &*keys.secret, keys.token), ("a", "s", None));
        assert!(Settings::of(&[("HUAWEICLOUD_SDK_AK", "a"), ("HW_SECRET_KEY", "s")]).keys().is_err());
    }

    #[test]
    fn a_project_holds_only_in_its_own_region() {
        let by_id = Settings::of(&[("HW_PROJECT_ID", "p"), ("HW_REGION_NAME", "r-1")]);
        assert_eq!([by_id.project("r-1"), by_id.project("r-2")], [Id("p"), Name("r-2")]);
        let by_name = Settings::of(&[("HW_PROJECT_NAME", "cn-east-3_test")]);
        let chosen = [by_name.project("cn-east-3"), by_name.project("cn-north-4")];
        assert_eq!(chosen, [Name("cn-east-3_test"), Name("cn-north-4")]);
    }

    #[test]
    fn an_agency_changes_which_account_is_foreign() {
        let own = ("HW_DOMAIN_ID", "own");
        let role = (ROLE, "audit");
        let foreign = |variables: &[_]| ["own", "other"].map(|it| Settings::of(variables).is_foreign(it));
        assert_eq!(foreign(&[own]), [false, true]);
        assert_eq!(foreign(&[own, role, ("HW_ASSUME_ROLE_DOMAIN_ID", "other")]), [true, false]);
        assert_eq!(foreign(&[own, role, ("HW_ASSUME_ROLE_DOMAIN_NAME", "acme")]), [false, false]);
    }
}
