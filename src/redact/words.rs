//! Secret words inside longer names, as in `db_password_prod` and `SECRET_KEY_BASE`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::plain::{is_plain, is_setting};

/// A longer key is a sentence, whose words say nothing of its value.
const MAX_NAME: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hint {
    /// The word also names ordinary things, so the value must look like a secret too.
    Weak,
    Strong,
}

impl Hint {
    pub(crate) fn applies_to(self, text: &str) -> bool {
        !is_setting(text) && (self == Self::Strong || !is_plain(text))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Secret(Hint),
    /// A `key` that follows this word is a secret.
    Qualifier,
    /// A `key` that follows this word is only a look-up key, or is public.
    Index,
    /// After a secret word, it says that the value is about the secret and not the secret itself.
    Descriptor,
    /// Before a secret word, it says that the value is not the secret itself.
    Denial,
    /// After a secret word, it may name whose secret the value is, or say that the value is that name.
    Holder,
}

const ROLES: [(Role, &str); 7] = [
    (
        Role::Secret(Hint::Strong),
        "apikey credential creds dockerconfigjson htpasswd keytab kubeconfig privatekey psk pwd secret secretkey token",
    ),
    (
        Role::Secret(Hint::Weak),
        "auth authorization bearer cookie dsn hmac jwt pass pat pepper plaintext pw salt sas sensitive signature \
         webhook",
    ),
    (Role::Qualifier, "access account api license master private shared"),
    (
        Role::Index,
        "bucket cache column config crypto dedup dimension field file foreign group hash host idempotency index issue \
         item kms label lock lookup map metadata object param parameter partition path prefix primary project \
         property range resource route row s site sort ssh state tag topology unique",
    ),
    (
        Role::Descriptor,
        "action address age algo algorithm alias arn attribute audience authentication backend behavior \
         bucket by claim class classification count date day description dir domain duration enabled \
         encryption endpoint engine expiration expire expiry expression field file filename fingerprint flow \
         format group host hour id identifier interval issuer kind label length level lifetime limit location \
         manager mechanism method minute mode mount name namespace owner param parameter path pattern period \
         plugin policy port prefix project protocol provider ref reference regex region required requirement \
         resource role rotation schedule scheme scope second setting size source spec state status store \
         strategy strength suffix table tenant thumbprint tier time timeout timestamp ttl type unit uri url \
         usage use username validity vault version",
    ),
    (Role::Holder, "account env server service user"),
    (Role::Denial, "allow disable enable has is max maximum min minimum public require use"),
];

fn roles(word: &str) -> &'static [Role] {
    static BY_WORD: LazyLock<FxHashMap<&str, Vec<Role>>> = LazyLock::new(|| {
        let mut all = FxHashMap::<_, Vec<Role>>::default();
        for (role, words) in ROLES {
            words.split(' ').for_each(|word| all.entry(word).or_default().push(role));
        }
        all
    });
    BY_WORD.get(word).or_else(|| BY_WORD.get(word.strip_suffix('s')?)).map_or(&[], Vec::as_slice)
}

/// Words end at anything but a letter, and before a capital that follows a small letter.
fn words(name: &str) -> impl Iterator<Item = &[u8]> {
    let goes_on = |a: &u8, b: &u8| !(a.is_ascii_lowercase() && b.is_ascii_uppercase());
    name.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).flat_map(move |run| run.chunk_by(goes_on))
}

/// Whether a secret word is run together with another, as in `pgpassword` and `githubtoken`.
fn has_secret_part(word: &str) -> bool {
    word.len() >= "passwd".len()
        && word != "passwordless"
        && (word.contains("passw")
            || word.contains("passphrase")
            || ["secret", "token", "apikey"].iter().any(|ending| word.ends_with(ending)))
}

pub(crate) fn hint(name: &str) -> Option<Hint> {
    if name.len() > MAX_NAME {
        return None;
    }
    let mut found = None;
    let mut previous = String::new();
    for (at, word) in words(name).enumerate() {
        let lowered = String::from_utf8_lossy(word).to_ascii_lowercase();
        let word = lowered.as_str();
        let previous_roles = roles(&previous);
        let follows = |words: &[&str]| words.contains(&previous.as_str());
        let own = roles(word);
        if own.contains(&Role::Denial) && (at == 0 || word == "public") {
            return None;
        }
        let qualified = match word {
            "key" | "keys" if previous_roles.contains(&Role::Qualifier) => Some(Hint::Strong),
            "str" | "string" | "strings" if follows(&["conn", "connection"]) => Some(Hint::Strong),
            "key" if at > 0 && !previous_roles.contains(&Role::Index) => Some(Hint::Weak),
            _ => None,
        };
        let named =
            own.iter().find_map(|role| if let Role::Secret(hint) = role { Some(*hint) } else { None });
        // `max_tokens` and `http_tokens` count or switch something.
        let named = if word == "tokens" { Some(Hint::Weak) } else { named };
        match named.or(qualified).or_else(|| has_secret_part(word).then_some(Hint::Strong)) {
            Some(hint) => found = found.max(Some(hint)),
            // Whoever knows a webhook's address can use it.
            None if follows(&["webhook"]) && matches!(word, "url" | "uri") => {}
            None if own.contains(&Role::Descriptor) => found = None,
            None if own.contains(&Role::Holder) => found = found.min(Some(Hint::Weak)),
            None => {}
        }
        previous = lowered;
    }
    found
}
