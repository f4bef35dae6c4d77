//! The key of one instance of a block with `count` or `for_each`.

use std::fmt;

use serde::Deserialize;

use crate::model::{Quoted, Str};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(untagged)]
pub enum InstanceKey {
    #[default]
    None,
    Index(usize),
    Name(Str),
    /// Stands for every instance of an unknown `count` or `for_each`.
    #[serde(skip)]
    Representative,
}

impl fmt::Display for InstanceKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => Ok(()),
            Self::Index(index) => write!(f, "[{index}]"),
            Self::Representative => f.write_str("[*]"),
            Self::Name(name) => write!(f, "[{}]", Quoted(name)),
        }
    }
}

impl InstanceKey {
    /// Reads a key with its brackets, as an address spells it. No text is no key.
    pub fn parse(text: &str) -> Option<Self> {
        if text.is_empty() {
            return Some(Self::None);
        }
        match text.strip_prefix('[')?.strip_suffix(']')? {
            "*" => Some(Self::Representative),
            inner => match inner.strip_prefix('"') {
                Some(quoted) => Some(Self::Name(unescape(quoted.strip_suffix('"')?)?.into())),
                None => inner.parse().ok().map(Self::Index),
            },
        }
    }
}

/// The content of a quoted HCL string that has no interpolation.
fn unescape(quoted: &str) -> Option<String> {
    let mut text = String::with_capacity(quoted.len());
    let mut chars = quoted.chars();
    while let Some(c) = chars.next() {
        match c {
            '"' => return None,
            '$' if chars.as_str().starts_with("${") => {}
            '%' if chars.as_str().starts_with("%{") => {}
            '\\' => text.push(match chars.next()? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                escaped @ ('"' | '\\') => escaped,
                marker @ ('u' | 'U') => {
                    let (digits, rest) =
                        chars.as_str().split_at_checked(if marker == 'u' { 4 } else { 8 })?;
                    chars = rest.chars();
                    char::from_u32(u32::from_str_radix(digits, 16).ok()?)?
                }
                _ => return None,
            }),
            _ => text.push(c),
        }
    }
    Some(text)
}

/// The names of an address or a reference, each with the text of the keys after it.
pub fn split_traversal(text: &str) -> Vec<(&str, &str)> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut in_quotes = false;
    let mut is_escaped = false;
    for (at, c) in text.char_indices().chain([(text.len(), '.')]) {
        if c == '.' && !in_quotes {
            let part = &text[start..at];
            parts.push(part.split_at(part.find('[').unwrap_or(part.len())));
            start = at + 1;
        }
        in_quotes ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
    }
    parts
}
