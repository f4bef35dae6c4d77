//! What a name says about its value.

use super::plain::{is_plain, is_setting};
use super::words::{self, Hint};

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

const USER_DATA: [&str; 4] = ["userdatabase64", "varsbody", "templatebody", "containerdefinitions"];

const USER_DATA_ENDINGS: [&str; 18] = [
    "userdata",
    "customdata",
    "cloudinit",
    "startupscript",
    "shutdownscript",
    "bootscript",
    "bootstrapscript",
    "initscript",
    "initializationscript",
    "setupscript",
    "scriptcontent",
    "scriptps1",
    "scriptcmd",
    "scriptbat",
    "commandtoexecute",
    "preinstall",
    "postinstall",
    "protectedsettings",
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

    /// Whether it ends as the name of a secret does, so that anything under it is one.
    pub fn is_secret(&self) -> bool {
        let is_own_word = |word: &[u8]| {
            self.whole
                .rsplit(['_', '-'])
                .next()
                .is_some_and(|last| last.len() == word.len() || last.ends_with("Pass"))
        };
        self.endings(&SECRET_ENDINGS).next().is_some() || self.endings(&["pass", "sk"]).any(is_own_word)
    }

    /// Whether this text is a secret under this name, by its ending or by a word inside it.
    pub fn makes_secret(&self, text: &str) -> bool {
        self.is_secret() || words::hint(self.whole).is_some_and(|hint| hint.applies_to(text))
    }

    /// As [`Self::makes_secret`], for an attribute that its provider lists and does not call sensitive.
    pub fn makes_listed_secret(&self, text: &str) -> bool {
        words::hint(self.whole) == Some(Hint::Strong) && Hint::Weak.applies_to(text)
    }

    pub fn is_user_data(&self) -> bool {
        self.is_one_of(&USER_DATA) || self.endings(&USER_DATA_ENDINGS).next().is_some()
    }

    pub fn is_environment(&self) -> bool {
        self.is_one_of(&ENVIRONMENTS)
    }

    pub fn holds_headers(&self) -> bool {
        self.endings(&["header", "headers", "headerparameters", "headerstoadd"]).next().is_some()
    }

    /// The first half of a pair, such as `name`, `header_name` or `ParameterKey`.
    pub fn is_label(&self) -> bool {
        self.endings(&["name", "key", "header"]).next().is_some()
    }

    /// The second half of a pair.
    pub fn is_value(&self) -> bool {
        self.endings(&["value", "values"]).next().is_some()
    }
}

/// The HTTP headers that describe a message, by how their names start.
const STANDARD_HEADERS: &str = "accept access-control- cache-control content- cross-origin- expires host location \
    origin permissions-policy referer referrer-policy strict-transport- user-agent vary x-content-type- \
    x-forwarded- x-frame- x-robots- x-xss-";

/// A header of one's own often carries a shared secret, whatever it is called.
pub fn may_be_secret_header(name: &str, text: &str) -> bool {
    let opens = |start: &str| name.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
    !is_plain(text) && !is_setting(text) && !STANDARD_HEADERS.split(' ').any(opens)
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn a_word_inside_a_name_counts_unless_a_later_one_describes_it() {
        let is_secret = |name| Name::new(name).makes_secret("Zx81kq0PmA");
        for name in
            ["db_password_prod", "password2", "SECRET_KEY_BASE", "apiKeyV2", "tls.key", "Authorization"]
        {
            assert!(is_secret(name), "{name}");
        }
        for name in
            ["secret_id", "TOKEN_AUDIENCE", "use_password_for", "ssh_public_key", "hash_key", "tokenizer"]
        {
            assert!(!is_secret(name), "{name}");
        }
    }
}
