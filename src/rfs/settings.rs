//! Credentials, endpoints and limits, from the variables that the SDK and the Terraform provider read.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use ureq::http::Uri;

use super::Error;
use super::sign::Keys;
use super::target::is_region;

/// An access key is only ever used with the secret key and token of its own row.
const KEYS: [[&str; 3]; 3] = [
    ["HUAWEICLOUD_SDK_AK", "HUAWEICLOUD_SDK_SK", "HUAWEICLOUD_SDK_SECURITY_TOKEN"],
    ["HW_ACCESS_KEY", "HW_SECRET_KEY", "HW_SECURITY_TOKEN"],
    ["OS_ACCESS_KEY", "OS_SECRET_KEY", "HW_SECURITY_TOKEN"],
];
const EUROPE: &str = "eu-west-101";

/// No `Debug`, so that nothing can print it.
pub struct Settings(HashMap<String, String>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Endpoint {
    pub is_secure: bool,
    /// With the port, if one is given.
    pub host: String,
}

impl Settings {
    pub fn from_environment() -> Self {
        Self::new(
            std::env::vars_os()
                .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok())),
        )
    }

    fn new(variables: impl Iterator<Item = (String, String)>) -> Self {
        Self(variables.collect())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    fn first(&self, names: &[&str]) -> Option<&str> {
        names.iter().find_map(|name| self.get(name))
    }

    pub(super) fn keys(&self) -> Result<Keys, Error> {
        let pair = KEYS.iter().find_map(|[access, secret, token]| Some((self.get(access)?, secret, token)));
        let (access, secret, token) = pair.ok_or_else(|| {
            invalid("set HUAWEICLOUD_SDK_AK and HUAWEICLOUD_SDK_SK, or HW_ACCESS_KEY and HW_SECRET_KEY")
        })?;
        let secret =
            self.get(secret).ok_or_else(|| invalid(format!("an access key is set, but not {secret}")))?;
        Ok(Keys { access: access.into(), secret: secret.into(), token: self.get(token).map(Into::into) })
    }

    /// A project belongs to one region, so the provider's holds only in the provider's region.
    pub(super) fn project(&self, region: &str) -> Option<&str> {
        let is_here = self.first(&["HW_REGION_NAME", "OS_REGION_NAME"]).is_none_or(|own| own == region);
        self.get("HUAWEICLOUD_SDK_PROJECT_ID")
            .or(self.first(&["HW_PROJECT_ID", "OS_PROJECT_ID"]).filter(|_| is_here))
    }

    /// Whether the credentials are known to belong to some other account.
    pub fn is_foreign(&self, account: &str) -> bool {
        self.first(&["HUAWEICLOUD_SDK_DOMAIN_ID", "HW_DOMAIN_ID", "OS_DOMAIN_ID"])
            .is_some_and(|own| own != account)
    }

    pub(super) fn service(&self, region: &str) -> Result<Endpoint, Error> {
        if !is_region(region) {
            return Err(invalid("the name of the region is not valid"));
        }
        let variable = format!("HUAWEICLOUD_SDK_REGION_AOS_{}", region.replace('-', "_").to_uppercase());
        match (self.get(&variable), self.get("HW_CLOUD")) {
            // The SDK takes a list, whose later entries are spares.
            (Some(list), _) => Endpoint::parse(list.split(',').next().unwrap_or(list), &variable),
            (None, None) if region == EUROPE => Endpoint::parse("aos.myhuaweicloud.eu", &variable),
            (None, _) => self.usual("rfs", region),
        }
    }

    pub(super) fn iam(&self, region: &str) -> Result<Endpoint, Error> {
        let mut variables = ["HUAWEICLOUD_SDK_IAM_ENDPOINT", "HW_AUTH_URL"].into_iter();
        let given = variables.find_map(|name| Some(Endpoint::parse(self.get(name)?, name)));
        given.unwrap_or_else(|| self.usual("iam", region))
    }

    fn usual(&self, service: &str, region: &str) -> Result<Endpoint, Error> {
        let cloud = if region == EUROPE { "myhuaweicloud.eu" } else { "myhuaweicloud.com" };
        Endpoint::parse(&format!("{service}.{region}.{}", self.get("HW_CLOUD").unwrap_or(cloud)), "HW_CLOUD")
    }

    /// Requests under way at once.
    pub(super) fn concurrency(&self) -> Result<usize, Error> {
        self.number("DRIFTGATE_RFS_CONCURRENCY", 16, 64).map(usize::from)
    }

    /// For one attempt at a request, from connecting to the last byte.
    pub(super) fn request_time(&self) -> Result<Duration, Error> {
        self.number("DRIFTGATE_RFS_REQUEST_SECONDS", 30, 3600)
            .map(|seconds| Duration::from_secs(seconds.into()))
    }

    fn number(&self, name: &str, usual: u16, most: u16) -> Result<u16, Error> {
        let number = self.get(name).map_or(Some(usual), |text| text.parse().ok());
        number
            .filter(|number| (1..=most).contains(number))
            .ok_or_else(|| invalid(format!("{name} must be a whole number from 1 to {most}")))
    }
}

impl Endpoint {
    /// A path, such as the `/v3` that the provider wants, is dropped.
    fn parse(text: &str, variable: &str) -> Result<Self, Error> {
        let uri = if text.contains("://") { text.parse() } else { format!("https://{text}").parse::<Uri>() };
        let endpoint = uri.ok().and_then(|uri| {
            let host = uri.authority().filter(|authority| !authority.as_str().contains('@'))?.to_string();
            is_private(&uri).then(|| Self { is_secure: uri.scheme_str() == Some("https"), host })
        });
        endpoint.ok_or_else(|| {
            invalid(format!("{variable} must give an https address, or an http one on loopback"))
        })
    }

    pub fn url(&self, target: &str) -> String {
        format!("{}://{}{target}", if self.is_secure { "https" } else { "http" }, self.host)
    }
}

/// Whether nobody on the way can read a request.
pub(super) fn is_private(uri: &Uri) -> bool {
    let is_loopback = |host: &str| {
        host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    };
    uri.scheme_str() == Some("https")
        || (uri.scheme_str() == Some("http") && uri.host().is_some_and(is_loopback))
}

fn invalid(message: impl Into<String>) -> Error {
    Error::Settings(message.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(variables: &[(&str, &str)]) -> Settings {
        Settings::new(variables.iter().map(|(name, value)| ((*name).into(), (*value).into())))
    }

    fn urls(variables: &[(&str, &str)], region: &str) -> [String; 2] {
        let settings = settings(variables);
        [settings.service(region), settings.iam(region)].map(|endpoint| endpoint.unwrap().url(""))
    }

    #[test]
    fn endpoints_are_those_of_the_sdk_and_the_provider() {
        assert_eq!(
            urls(&[], "cn-north-4"),
            ["https://rfs.cn-north-4.myhuaweicloud.com", "https://iam.cn-north-4.myhuaweicloud.com"]
        );
        assert_eq!(
            urls(&[], "eu-west-101"),
            ["https://aos.myhuaweicloud.eu", "https://iam.eu-west-101.myhuaweicloud.eu"]
        );
        assert_eq!(
            urls(&[("HW_CLOUD", "c.example")], "r-1"),
            ["https://rfs.r-1.c.example", "https://iam.r-1.c.example"]
        );
        let given = [
            ("HUAWEICLOUD_SDK_REGION_AOS_R_1", "a.example:8443,b.example"),
            ("HW_AUTH_URL", "http://[::1]:81/v3"),
        ];
        assert_eq!(urls(&given, "r-1"), ["https://a.example:8443", "http://[::1]:81"]);
    }

    #[test]
    fn an_endpoint_that_would_expose_the_token_is_refused() {
        for endpoint in ["http://a.example", "ftp://localhost", "https://user:word@a.example", "a b"] {
            assert!(
                settings(&[("HUAWEICLOUD_SDK_REGION_AOS_R", endpoint)]).service("r").is_err(),
                "{endpoint}"
            );
        }
        assert!(settings(&[]).service("a.example/").is_err());
    }

    #[test]
    fn keys_and_projects_of_different_sources_are_not_mixed() {
        let provider =
            [("HW_ACCESS_KEY", "a"), ("HW_SECRET_KEY", "s"), ("HUAWEICLOUD_SDK_SECURITY_TOKEN", "t")];
        let keys = settings(&provider).keys().unwrap();
        assert_eq!((&*keys.access, &*keys.secret, keys.token), ("a", "s", None));
        assert!(settings(&[("HUAWEICLOUD_SDK_AK", "a"), ("HW_SECRET_KEY", "s")]).keys().is_err());
        let regional = settings(&[("HW_PROJECT_ID", "p"), ("HW_REGION_NAME", "r-1")]);
        assert_eq!([regional.project("r-1"), regional.project("r-2")], [Some("p"), None]);
    }
}
