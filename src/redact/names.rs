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

/// The end of a name, in lower case and without separators, so that `api_key`, `api-key` and `apiKey` are alike.
pub struct Name<'a> {
    whole: &'a str,
    tail: [u8; Name::LONGEST],
    start: usize,
}

impl<'a> Name<'a> {
    const LONGEST: usize = 32;

    pub fn new(whole: &'a str) -> Self {
        let mut name = Self { whole, tail: [0; Self::LONGEST], start: Self::LONGEST };
        for byte in whole.bytes().rev().filter(|byte| !matches!(byte, b'_' | b'-')).take(Self::LONGEST) {
            name.start -= 1;
            name.tail[name.start] = byte.to_ascii_lowercase();
        }
        name
    }

    /// This runs for every attribute of a plan, so the last letter is compared first.
    fn endings<'w>(&self, words: &'w [&str]) -> impl Iterator<Item = &'w [u8]> {
        let tail = &self.tail[self.start..];
        words
            .iter()
            .map(|word| word.as_bytes())
            .filter(move |word| word.last() == tail.last() && tail.ends_with(word))
    }

    fn is_one_of(&self, words: &[&str]) -> bool {
        self.endings(words).any(|word| word.len() == Self::LONGEST - self.start)
    }

    pub fn is_secret(&self) -> bool {
        let is_own_word = |word: &[u8]| {
            self.whole
                .rsplit(['_', '-'])
                .next()
                .is_some_and(|last| last.len() == word.len() || last.ends_with("Pass"))
        };
        self.endings(&SECRET_ENDINGS).next().is_some() || self.endings(&["pass", "sk"]).any(is_own_word)
    }

    pub fn is_user_data(&self) -> bool {
        self.is_one_of(&USER_DATA)
    }

    pub fn is_environment(&self) -> bool {
        self.is_one_of(&ENVIRONMENTS)
    }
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
        if !Name::new(name).is_secret() {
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

/// In a text of several lines, the unquoted values of YAML and INI settings, and the body of a private key.
pub fn secret_lines(text: &str) -> Vec<Range<usize>> {
    let (mut ranges, mut start, mut in_key) = (Vec::new(), 0, false);
    for line in text.split_inclusive('\n').take_while(|line| line.len() < text.len()) {
        let end = start + line.trim_end().len();
        if line.contains("PRIVATE KEY-----") {
            in_key = line.rfind("-----BEGIN") > line.rfind("-----END");
        } else if in_key {
            ranges.push(start..end);
        } else if let Some((name, value)) = line.trim_end().split_once([':', '=']) {
            let (name, value) = (name.trim().trim_start_matches("- "), value.trim_start());
            if !name.contains(' ') && Name::new(name).is_secret() && !value.starts_with(['"', '\'', '{', '['])
            {
                ranges.push(end - value.len()..end);
            }
        }
        start += line.len();
    }
    ranges.retain(|range| !range.is_empty());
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
            assert!(Name::new(name).is_secret(), "{name}");
        }
        for name in ["http_tokens", "secret_id", "token_url", "kms_key_id", "bypass", "disk"] {
            assert!(!Name::new(name).is_secret(), "{name}");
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
