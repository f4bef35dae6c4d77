//! Endpoints and limits, from the variables that the SDK and the Terraform provider read.

use std::collections::HashMap;
use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::time::Duration;

use ureq::http::Uri;

use super::Error;
use super::target::is_region;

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
        let variables = std::env::vars_os();
        Self(
            variables
                .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()))
                .collect(),
        )
    }

    #[cfg(test)]
    pub(super) fn of(variables: &[(&str, &str)]) -> Self {
        Self(variables.iter().map(|(name, value)| ((*name).into(), (*value).into())).collect())
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub(super) fn first(&self, names: &[&str]) -> Option<&str> {
        names.iter().find_map(|name| self.get(name))
    }

    pub(super) fn service(&self, region: &str) -> Result<Endpoint, Error> {
        if !is_region(region) {
            return Err(invalid("the name of the region is not valid"));
        }
        match (self.given("AOS", region), self.get("HW_CLOUD")) {
            (Some(given), _) => given,
            (None, None) if region == EUROPE => Endpoint::parse("aos.myhuaweicloud.eu", "HW_CLOUD"),
            (None, _) => self.usual("rfs", region),
        }
    }

    pub(super) fn sts(&self, region: &str) -> Result<Endpoint, Error> {
        self.given("STS", region).unwrap_or_else(|| self.usual("sts", region))
    }

    /// Config has one endpoint for all regions but three.
    pub(super) fn config(&self, region: &str) -> Result<Endpoint, Error> {
        let cloud = self.get("HW_CLOUD").unwrap_or("myhuaweicloud.com");
        let host = if [EUROPE, "ru-moscow-1", "my-kualalumpur-1"].contains(&region) {
            format!("rms.{region}.{cloud}")
        } else {
            format!("rms.{cloud}")
        };
        self.given("CONFIG", region).unwrap_or_else(|| Endpoint::parse(&host, "HW_CLOUD"))
    }

    /// The endpoint in the SDK's variable for a service and region. That may be a list, whose later entries are
    /// fallbacks.
    fn given(&self, service: &str, region: &str) -> Option<Result<Endpoint, Error>> {
        let variable =
            format!("HUAWEICLOUD_SDK_REGION_{service}_{}", region.replace('-', "_").to_uppercase());
        Some(Endpoint::parse(self.get(&variable)?.split(',').next()?, &variable))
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
        Ok(self.number("DRIFTGATE_RFS_CONCURRENCY", 1..=64)?.unwrap_or(16).into())
    }

    /// The time limit for one attempt at a request, from connecting to the last byte.
    pub(super) fn request_time(&self) -> Result<Duration, Error> {
        let seconds = self.number("DRIFTGATE_RFS_REQUEST_SECONDS", 1..=3600)?.unwrap_or(30);
        Ok(Duration::from_secs(seconds.into()))
    }

    pub(super) fn number(&self, name: &str, range: RangeInclusive<u16>) -> Result<Option<u16>, Error> {
        let wrong =
            || invalid(format!("{name} must be a whole number from {} to {}", range.start(), range.end()));
        let parse = |text: &str| text.parse().ok().filter(|number| range.contains(number)).ok_or_else(wrong);
        self.get(name).map(parse).transpose()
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

    pub(crate) fn url(&self, target: &str) -> String {
        format!("{}://{}{target}", if self.is_secure { "https" } else { "http" }, self.host)
    }
}

/// Whether a request to this address is safe from eavesdropping.
pub(super) fn is_private(uri: &Uri) -> bool {
    let is_loopback = |host: &str| {
        host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    };
    uri.scheme_str() == Some("https")
        || (uri.scheme_str() == Some("http") && uri.host().is_some_and(is_loopback))
}

pub(super) fn invalid(message: impl Into<String>) -> Error {
    Error::Settings(message.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn urls(variables: &[(&str, &str)], region: &str) -> [String; 2] {
        let settings = Settings::of(variables);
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
                Settings::of(&[("HUAWEICLOUD_SDK_REGION_AOS_R", endpoint)]).service("r").is_err(),
                "{endpoint}"
            );
        }
        assert!(Settings::of(&[]).service("a.example/").is_err());
    }
}
