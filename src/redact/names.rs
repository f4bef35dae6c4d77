//! Names that suggest a secret.

use std::ops::Range;

/// In lower case, without separators.
const SECRET_ENDINGS: [&str; 27] = [
    "password",
    "passwords",
    "passwd",
    "pwd",
    "passphrase",
    "secret",
    "secrets",
    "token",
    "psk",
    "apikey",
    "secretkey",
    "privatekey",
    "privatekeypem",
    "accesskey",
    "sharedkey",
    "masterkey",
    "accountkey",
    "authkey",
    "rawkey",
    "licensekey",
    "credential",
    "credentials",
    "connectionstring",
    "secretstring",
    "secrettext",
    "secretbinary",
    "secretdata",
];

const USER_DATA: [&str; 9] = [
    "userdata",
    "userdatabase64",
    "encrypteduserdata",
    "customdata",
    "startupscript",
    "metadatastartupscript",
    "varsbody",
    "templatebody",
    "containerdefinitions",
];

const ENVIRONMENTS: [&str; 8] = [
    "env",
    "envs",
    "envvars",
    "environment",
    "environmentvariable",
    "environmentvariables",
    "buildenvironmentvariables",
    "appsettings",
];

/// Letters and digits from the end, in lower case, so that `api_key`, `api-key` and `apiKey` are alike.
fn backwards(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().rev().filter(|byte| !matches!(byte, b'_' | b'-')).map(|byte| byte.to_ascii_lowercase())
}

fn ends_with(name: &str, word: &str) -> bool {
    backwards(name).take(word.len()).eq(word.bytes().rev())
}

fn is_one_of(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| backwards(name).eq(word.bytes().rev()))
}

pub fn is_secret(name: &str) -> bool {
    let last_word = name.rsplit(['_', '-']).next().unwrap_or(name);
    SECRET_ENDINGS.iter().any(|ending| ends_with(name, ending)) || is_one_of(last_word, &["pass", "sk"])
}

pub fn is_user_data(name: &str) -> bool {
    is_one_of(name, &USER_DATA)
}

pub fn is_environment(name: &str) -> bool {
    is_one_of(name, &ENVIRONMENTS)
}

/// The end of the string whose content starts at `start`: its closing quote, or the end of the text.
pub fn string_end(text: &str, start: usize, quote: u8) -> usize {
    let mut escaped = false;
    let closes = |byte: u8| {
        let closes = byte == quote && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    text.bytes().skip(start).position(closes).map_or(text.len(), |length| start + length)
}

/// The values in `password = "..."`, `"token": "..."`, `API_KEY=...` and `scheme://user:...@host`.
pub fn assigned_secrets(text: &str) -> Vec<Range<usize>> {
    const LONGEST: usize = 256;
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for at in memchr::memchr2_iter(b'=', b':', text.as_bytes()) {
        if ranges.last().is_some_and(|last| at < last.end) {
            continue;
        }
        let (before, after) =
            (&text[text.floor_char_boundary(at.saturating_sub(LONGEST))..at], &text[at + 1..]);
        if let Some(rest) = after.strip_prefix("//") {
            let authority = rest.split(['/', '"', ' ']).next().unwrap_or("");
            let password = authority.rfind('@').and_then(|end| Some(authority[..end].find(':')? + 1..end));
            ranges.extend(password.map(|range| at + 3 + range.start..at + 3 + range.end));
            continue;
        }
        let before = before.trim_end().trim_end_matches(['"', '\'', '\\']);
        let name = before.rsplit(|c: char| !c.is_alphanumeric() && c != '_' && c != '-').next().unwrap_or("");
        if !is_secret(name) {
            continue;
        }
        let value = after.trim_start_matches([' ', '\t', '\\']);
        let start = text.len() - value.len();
        match value.bytes().next() {
            Some(quote @ (b'"' | b'\'')) => ranges.push(start + 1..string_end(text, start + 1, quote)),
            // With spaces around it, an unquoted value is an expression.
            _ if start == at + 1 && text.as_bytes()[at] == b'=' => {
                ranges.push(
                    start..start + value.find([' ', '"', '\'', '&', ';', '\n', '\r']).unwrap_or(value.len()),
                );
            }
            _ => {}
        }
    }
    ranges
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<&str> {
        assigned_secrets(text).into_iter().map(|range| &text[range]).collect()
    }

    #[test]
    fn names_are_judged_by_their_ending() {
        for name in ["psk", "admin_pass", "DB_PASSWORD", "clientSecret", "x-api-key", "aws_secret_access_key"]
        {
            assert!(is_secret(name), "{name}");
        }
        for name in ["http_tokens", "secret_id", "token_url", "kms_key_id", "bypass", "disk"] {
            assert!(!is_secret(name), "{name}");
        }
    }

    #[test]
    fn assigned_values_are_found_in_hcl_json_shell_and_urls() {
        assert_eq!(found(r#"{ password = "a\"b", user = "c" }"#), [r#"a\"b"#]);
        assert_eq!(found(r#"{"token": "密钥"}"#), ["密钥"]);
        assert_eq!(found("export API_KEY=abc def"), ["abc"]);
        assert_eq!(found("postgres://app:s3cr@t@db/app"), ["s3cr@t"]);
        assert!(found("password = var.password").is_empty());
        assert!(found("arn:aws:secretsmanager:eu-west-1:1:secret:name").is_empty());
    }
}
