//! HTTP as the mock speaks it, and the gateway's check of a signature, made from the bytes that arrive.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};

use hmac::{Hmac, KeyInit, Mac};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{ACCESS_KEY, SECRET_KEY, TOKEN};

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    /// Decoded, as are the query's pairs.
    pub segments: Vec<String>,
    pub query: BTreeMap<String, String>,
    pub headers: BTreeMap<String, String>,
    pub body: Vec<u8>,
    /// It named its host in its first line, as a request to a proxy does.
    pub is_proxied: bool,
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8().unwrap().into_owned()
}

fn escaped(text: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte);
    text.bytes()
        .map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect()
}

impl Request {
    pub(super) fn read(reader: &mut impl BufRead) -> Option<Self> {
        let mut lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let first = lines.next()?;
        let header = |line: String| {
            line.split_once(':').map(|(name, value)| (name.to_lowercase(), value.trim().into()))
        };
        let headers: BTreeMap<String, String> = lines.filter_map(header).collect();
        let mut body = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
        reader.read_exact(&mut body).ok()?;
        let [method, target, _] = first.split(' ').collect::<Vec<_>>()[..] else { return None };
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let is_proxied = path.starts_with("http://");
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        Some(Self {
            method: method.into(),
            segments: path.split('/').skip(if is_proxied { 3 } else { 1 }).map(decoded).collect(),
            query: pairs.map(|(key, value)| (decoded(key), decoded(value))).collect(),
            headers,
            body,
            is_proxied,
        })
    }

    pub fn line(&self) -> String {
        format!("{} /{}", self.method, self.segments.join("/"))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }

    pub(super) fn is_signed(&self) -> bool {
        let names = self.header("authorization").split("SignedHeaders=").nth(1).unwrap_or_default();
        let names = names.split(',').next().unwrap_or_default();
        let path: String = self.segments.join("/").split('/').map(|piece| escaped(piece) + "/").collect();
        let query: Vec<String> =
            self.query.iter().map(|(key, value)| escaped(key) + "=" + &escaped(value)).collect();
        let block: String = names.split(';').map(|name| format!("{name}:{}\n", self.header(name))).collect();
        let hash = |bytes: &[u8]| hex::encode(Sha256::digest(bytes));
        let canonical =
            [&self.method, &format!("/{path}"), &query.join("&"), &block, names, &hash(&self.body)]
                .join("\n");
        let text = ["SDK-HMAC-SHA256", self.header("x-sdk-date"), &hash(canonical.as_bytes())].join("\n");
        let mac = Hmac::<Sha256>::new_from_slice(SECRET_KEY.as_bytes()).unwrap().chain_update(text);
        let signature = hex::encode(mac.finalize().into_bytes());
        let wanted =
            format!("SDK-HMAC-SHA256 Access={ACCESS_KEY}, SignedHeaders={names}, Signature={signature}");
        let date = chrono::NaiveDateTime::parse_from_str(self.header("x-sdk-date"), "%Y%m%dT%H%M%SZ");
        let now = chrono::DateTime::<chrono::Utc>::from(std::time::SystemTime::now()).naive_utc();
        self.header("authorization") == wanted
            && self.header("x-security-token") == TOKEN
            && date.is_ok_and(|date| (now - date).num_minutes().abs() <= 15)
            && ["host", "x-sdk-date", "x-security-token"].iter().all(|name| names.contains(name))
    }
}

pub struct Response {
    status: u16,
    /// Whole lines.
    headers: String,
    body: Vec<u8>,
}

impl Response {
    pub fn bytes(body: &[u8]) -> Self {
        Self { status: 200, headers: String::new(), body: body.into() }
    }

    pub fn json(status: u16, body: &Value) -> Self {
        Self { status, headers: "Content-Type: application/json\r\n".into(), body: body.to_string().into() }
    }

    pub fn redirect(location: &str) -> Self {
        Self { status: 307, headers: format!("Location: {location}\r\n"), body: Vec::new() }
    }

    pub fn error(status: u16, code: &str, request: &Request) -> Self {
        let mut response =
            Self::json(status, &json!({"error_code": code, "error_msg": format!("{request:?}")}));
        response.headers += "X-Request-Id: r-1\r\n";
        if status == 429 {
            response.headers += "Retry-After: 0\r\n";
        }
        response
    }

    pub fn write(&self, mut out: impl Write, is_whole: bool) -> io::Result<()> {
        let head = format!(
            "HTTP/1.1 {} Mock\r\n{}Content-Length: {}\r\n\r\n",
            self.status,
            self.headers,
            self.body.len()
        );
        out.write_all(
            &[head.as_bytes(), &self.body[..self.body.len() / if is_whole { 1 } else { 2 }]].concat(),
        )
    }
}
