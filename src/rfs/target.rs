//! What `rfs://` inputs and `rf://` module sources name.

use std::fmt;
use std::path::Path;

use percent_encoding::percent_decode_str;

use super::Error;

const SCHEME: &str = "rfs://";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub region: String,
    pub object: Object,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Object {
    Stacks,
    Stack(String),
    Plan { stack: String, plan: String },
    StackSet(String),
}

impl Target {
    /// `None` if the text has another scheme, or none.
    pub fn parse(text: &str) -> Option<Result<Self, String>> {
        let rest = percent_decode_str(text.strip_prefix(SCHEME)?).decode_utf8_lossy();
        let parts: Vec<&str> = rest.trim_end_matches('/').split('/').collect();
        let object = match parts.get(1..).unwrap_or_default() {
            names if !names.iter().all(|name| is_name(name)) => None,
            ["stacks"] => Some(Object::Stacks),
            ["stacks", stack] => Some(Object::Stack((*stack).into())),
            ["stacks", stack, "plans", plan] => {
                Some(Object::Plan { stack: (*stack).into(), plan: (*plan).into() })
            }
            ["stack-sets", set] => Some(Object::StackSet((*set).into())),
            _ => None,
        };
        let target = parts.first().filter(|region| is_region(region)).zip(object);
        // The text is not repeated, since someone may have put keys in it.
        Some(target.map(|(region, object)| Self { region: (*region).into(), object }).ok_or_else(|| {
            "write an RFS input as rfs://REGION/stacks, rfs://REGION/stacks/NAME, \
             rfs://REGION/stacks/NAME/plans/PLAN or rfs://REGION/stack-sets/NAME"
                .into()
        }))
    }
}

/// Whether something that may be a path is an `rfs://` address.
pub fn is_service_address(path: &Path) -> bool {
    path.to_str().is_some_and(|text| text.starts_with(SCHEME))
}

/// The region of `rfs://REGION/LIST`, which names something of the whole account.
pub fn region_of_list<'a>(address: &'a Path, list: &str) -> Result<&'a str, Error> {
    let parts =
        address.to_str().and_then(|text| text.strip_prefix(SCHEME)?.trim_end_matches('/').split_once('/'));
    let region = parts.filter(|(region, rest)| is_region(region) && *rest == list).map(|(region, _)| region);
    region.ok_or_else(|| Error::Settings(format!("write the address as {SCHEME}REGION/{list}")))
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{SCHEME}{}/", self.region)?;
        match &self.object {
            Object::Stacks => f.write_str("stacks"),
            Object::Stack(stack) => write!(f, "stacks/{stack}"),
            Object::Plan { stack, plan } => write!(f, "stacks/{stack}/plans/{plan}"),
            Object::StackSet(set) => write!(f, "stack-sets/{set}"),
        }
    }
}

/// A region becomes part of a host name, so it must not be able to lead anywhere else.
pub(super) fn is_region(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-'))
}

#[derive(Debug, PartialEq, Eq)]
pub struct PrivateModule<'a> {
    pub region: &'a str,
    pub account: &'a str,
    pub name: &'a str,
    pub version: &'a str,
    /// The module's folder inside the package; empty for its top.
    pub folder: &'a str,
}

impl<'a> PrivateModule<'a> {
    pub const SCHEME: &'static str = "rf://";

    /// From `rf://rfs.REGION.DOMAIN/private/ACCOUNT/NAME?version==VERSION`.
    pub fn parse(source: &'a str) -> Option<Self> {
        let (place, version) = source.strip_prefix(Self::SCHEME)?.split_once("?version=")?;
        let (place, folder) = place.split_once("//").unwrap_or((place, ""));
        let [host, "private", account, name] = place.split('/').collect::<Vec<_>>()[..] else { return None };
        let region = host.split('.').nth(1)?;
        let version = version.trim_start_matches('=');
        let is_valid = is_region(region) && is_name(account) && is_name(name);
        (is_valid && version.split(['.', '+']).all(is_name)).then_some(Self {
            region,
            account,
            name,
            version,
            folder,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_four_forms_are_read_and_nothing_else() {
        for form in ["stacks", "stacks/商城-1", "stacks/a/plans/b_2", "stack-sets/a"] {
            let text = format!("rfs://cn-north-4/{form}");
            assert_eq!(Target::parse(&text).unwrap().unwrap().to_string(), text);
        }
        for rest in
            ["", "r", "r/stack-sets", "r/stacks/a/plans", "r/stacks/..", "a.example#/stacks", "k:s@r/stacks"]
        {
            assert!(Target::parse(&format!("rfs://{rest}")).unwrap().is_err(), "{rest}");
        }
        assert!(Target::parse("rfs/stacks").is_none());
    }

    #[test]
    fn a_private_module_needs_one_exact_version() {
        let source = "rf://rfs.cn-north-4.myhuaweicloud.com/private/d1/net//vpc?version==1.2.0";
        let module = PrivateModule {
            region: "cn-north-4",
            account: "d1",
            name: "net",
            version: "1.2.0",
            folder: "vpc",
        };
        assert_eq!(PrivateModule::parse(source), Some(module));
        assert_eq!(PrivateModule::parse(&source.replace("==", "=>=")), None);
        assert_eq!(PrivateModule::parse(&source.replace("1.2.0", "..")), None);
    }
}
