//! The API gateway: its check of a signature, made from the bytes that arrive, and its errors.

use hmac::{Hmac, KeyInit, Mac};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::http::{Request, Response};

fn escaped(text: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte);
    text.bytes()
        .map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect()
}

pub fn is_signed(request: &Request, [access, secret, token]: [&str; 3]) -> bool {
    let names = request.header("authorization").split("SignedHeaders=").nth(1).unwrap_or_default();
    let names = names.split(',').next().unwrap_or_default();
    let path: String = request.segments.join("/").split('/').map(|piece| escaped(piece) + "/").collect();
    let query: Vec<String> =
        request.query.iter().map(|(key, value)| escaped(key) + "=" + &escaped(value)).collect();
    let block: String = names.split(';').map(|name| format!("{name}:{}\n", request.header(name))).collect();
    let hash = |bytes: &[u8]| hex::encode(Sha256::digest(bytes));
    let canonical =
        [&request.method, &format!("/{path}"), &query.join("&"), &block, names, &hash(&request.body)]
            .join("\n");
    let text = ["SDK-HMAC-SHA256", request.header("x-sdk-date"), &hash(canonical.as_bytes())].join("\n");
    let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).unwrap().chain_update(text);
    let signature = hex::encode(mac.finalize().into_bytes());
    let wanted = format!("SDK-HMAC-SHA256 Access={access}, SignedHeaders={names}, Signature={signature}");
    let date = chrono::NaiveDateTime::parse_from_str(request.header("x-sdk-date"), "%Y%m%dT%H%M%SZ");
    let now = chrono::DateTime::<chrono::Utc>::from(std::time::SystemTime::now()).naive_utc();
    request.header("authorization") == wanted
        && request.header("x-security-token") == token
        && date.is_ok_and(|date| (now - date).num_minutes().abs() <= 15)
        && ["host", "x-sdk-date", "x-security-token"].iter().all(|name| names.contains(name))
}

pub fn error(status: u16, code: &str, request: &Request) -> Response {
    let body = json!({"error_code": code, "error_msg": format!("{request:?}")});
    let response = Response::json(status, &body).with_header("X-Request-Id", "r-1");
    if status == 429 { response.with_header("Retry-After", "0") } else { response }
}
