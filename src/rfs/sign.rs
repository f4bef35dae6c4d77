//! SDK-HMAC-SHA256, the signature of Huawei Cloud's API gateway.

use std::collections::BTreeMap;

use hmac::{Hmac, KeyInit, Mac};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use sha2::{Digest, Sha256};

const ALGORITHM: &str = "SDK-HMAC-SHA256";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
pub(crate) const DATE_HEADER: &str = "x-sdk-date";

/// No `Debug`, so that nothing can print it.
#[derive(Clone)]
pub(crate) struct Keys {
    pub access: String,
    pub secret: String,
    pub token: Option<String>,
}

/// Segments and query are not escaped.
#[derive(Clone)]
pub(crate) struct Request<'a> {
    pub method: &'a str,
    pub segments: Vec<&'a str>,
    pub query: Vec<(&'a str, &'a str)>,
    pub body: &'a [u8],
}

impl Request<'_> {
    /// The path and query as they are sent.
    pub(crate) fn target(&self) -> String {
        let path = path(self.segments.iter().copied());
        let query = self.query();
        if query.is_empty() { path } else { format!("{path}?{query}") }
    }

    fn query(&self) -> String {
        let mut pairs = self.query.clone();
        pairs.sort_unstable();
        pairs
            .iter()
            .map(|(key, value)| format!("{}={}", escape(key), escape(value)))
            .collect::<Vec<_>>()
            .join("&")
    }

    /// The `Authorization` header. The names of `headers` are in lower case, and the date is among them.
    pub(crate) fn authorization(&self, headers: &BTreeMap<&str, String>, keys: &Keys) -> String {
        // The gateway signs the decoded path, so a slash inside a segment splits it.
        let path = path(self.segments.iter().flat_map(|segment| segment.split('/')));
        let block: String =
            headers.iter().map(|(name, value)| format!("{name}:{}\n", value.trim())).collect();
        let names = headers.keys().copied().collect::<Vec<_>>().join(";");
        let canonical =
            format!("{}\n{path}/\n{}\n{block}\n{names}\n{}", self.method, self.query(), sha256(self.body));
        let date = headers.get(DATE_HEADER).map_or("", String::as_str);
        let text = format!("{ALGORITHM}\n{date}\n{}", sha256(canonical.as_bytes()));
        // HMAC takes a key of any length.
        let signature = Hmac::<Sha256>::new_from_slice(keys.secret.as_bytes())
            .map(|mac| hex::encode(mac.chain_update(text).finalize().into_bytes()))
            .unwrap_or_default();
        format!("{ALGORITHM} Access={}, SignedHeaders={names}, Signature={signature}", keys.access)
    }
}

fn path<'a>(segments: impl Iterator<Item = &'a str>) -> String {
    segments.map(|segment| format!("/{}", escape(segment))).collect()
}

fn escape(text: &str) -> impl std::fmt::Display {
    utf8_percent_encode(text, ESCAPED)
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn text(value: &Value) -> &str {
        value.as_str().unwrap()
    }

    #[test]
    fn signs_as_the_official_sdk_does() {
        let file: Value =
            serde_json::from_str(include_str!("../../fixtures/rfs/signing-vectors.json")).unwrap();
        let keys = Keys {
            access: text(&file["access_key"]).into(),
            secret: text(&file["secret_key"]).into(),
            token: None,
        };
        let vectors = file["vectors"].as_array().unwrap();
        assert_eq!(vectors.len(), 8);
        for vector in vectors {
            let given = &vector["request"];
            let expected = &vector["expected"];
            let list = |key: &str| given[key].as_array().unwrap().iter();
            let request = Request {
                method: text(&given["method"]),
                segments: list("path_segments").map(text).collect(),
                query: list("query").map(|pair| (text(&pair[0]), text(&pair[1]))).collect(),
                body: text(&given["body"]).as_bytes(),
            };
            let headers = given["headers"].as_object().unwrap();
            let names: Vec<String> = headers.keys().map(|name| name.to_lowercase()).collect();
            let headers =
                names.iter().map(String::as_str).zip(headers.values().map(|value| text(value).into()));
            assert_eq!(request.target(), text(&expected["request_target"]));
            assert_eq!(request.authorization(&headers.collect(), &keys), text(&expected["authorization"]));
        }
    }
}
