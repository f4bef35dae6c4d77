//! The name of one resource instance, spelt as Terraform spells it.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::Str;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Managed,
    Data,
    Ephemeral,
    /// A provider block. Its type is the provider's name.
    Provider,
    /// An output of the root module, with one attribute, `value`.
    Output,
    /// An input of an AOS template, with the attributes `type` and `default`.
    Input,
}

impl Mode {
    /// The mode whose prefix a type or pattern has. Any other dot is part of the name, as in `HuaweiCloud.OBS.Bucket`.
    pub fn of_kind(kind: &str) -> Self {
        let prefixed = [Self::Data, Self::Ephemeral, Self::Provider, Self::Output, Self::Input];
        prefixed.into_iter().find(|mode| kind.starts_with(mode.prefix())).unwrap_or(Self::Managed)
    }

    /// What comes before the type in an address, and in a rule's list of resources.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Managed => "",
            Self::Data => "data.",
            Self::Ephemeral => "ephemeral.",
            Self::Provider => "provider.",
            Self::Output => "output.",
            Self::Input => "input.",
        }
    }
}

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
        let name = match self {
            Self::None => return Ok(()),
            Self::Index(index) => return write!(f, "[{index}]"),
            Self::Representative => return f.write_str("[*]"),
            Self::Name(name) => name,
        };
        f.write_str("[\"")?;
        for (at, c) in name.char_indices() {
            match c {
                '"' | '\\' | '\n' | '\r' | '\t' => write!(f, "{}", c.escape_default())?,
                '$' | '%' if name[at + 1..].starts_with('{') => write!(f, "{c}{c}")?,
                _ if c.is_control() || (c.is_whitespace() && c != ' ') => {
                    write!(f, "\\u{:04x}", u32::from(c))?
                }
                _ => f.write_char(c)?,
            }
        }
        f.write_str("\"]")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address {
    text: Str,
    /// Such as `module.net["a"]`; empty in the root module.
    pub module: Str,
    pub mode: Mode,
    /// As the user spelt it, which may be an alias.
    pub type_name: Str,
    /// Empty for a provider block without an alias, and for an output.
    pub name: Str,
    pub key: InstanceKey,
}

impl Address {
    pub fn new(module: Str, mode: Mode, type_name: Str, name: Str, key: InstanceKey) -> Self {
        let dot = |part: &str| if part.is_empty() { "" } else { "." };
        let text = format!("{module}{}{}{type_name}{}{name}{key}", dot(&module), mode.prefix(), dot(&name));
        Self { text: text.into(), module, mode, type_name, name, key }
    }

    pub fn text(&self) -> &Str {
        &self.text
    }

    /// The address of the block that declares this instance: no instance keys, of modules either.
    pub fn block(&self) -> String {
        Self::without_keys(&self.text)
    }

    /// How many of its keys are `[*]`, which stands for an unknown number of instances.
    pub fn open_counts(address: &str) -> usize {
        if !address.contains("[*]") {
            return 0;
        }
        // A key in quotes may hold the same characters.
        Self::levels(address).iter().filter(|(_, _, key)| *key == "[*]").count()
    }

    pub fn without_keys(address: &str) -> String {
        outside_keys(address).map(|(_, c)| c).collect()
    }

    /// Each module call in an address and then its resource: the module that holds the block, without keys,
    /// the block's own address, and its key with the brackets.
    pub fn levels(address: &str) -> Vec<(String, &str, &str)> {
        let mut dots = outside_keys(address).filter(|(_, c)| *c == '.').map(|(at, _)| at);
        let (mut levels, mut module, mut start) = (Vec::new(), String::new(), 0);
        while let Some(rest) = address.get(start..).filter(|rest| !rest.is_empty()) {
            let end = rest.starts_with("module.").then(|| dots.nth(1)).flatten().unwrap_or(address.len());
            let level = address.get(start..end).unwrap_or_default();
            let (block, key) = level.split_at(level.find('[').unwrap_or(level.len()));
            levels.push((module.clone(), block, key));
            module.extend([if module.is_empty() { "" } else { "." }, block]);
            start = end + 1;
        }
        levels
    }
}

/// The characters of an address that are not part of an instance key.
fn outside_keys(address: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut in_key, mut in_quotes, mut escaped) = (false, false, false);
    address.char_indices().filter(move |(_, c)| {
        match c {
            _ if escaped => escaped = false,
            '\\' if in_quotes => escaped = true,
            '"' if in_key => in_quotes = !in_quotes,
            '[' | ']' if !in_quotes => in_key = *c == '[',
            _ => return !in_key,
        }
        false
    })
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_quoted_as_hcl_and_can_be_removed() {
        let key = InstanceKey::Name("a\"].${b}\n".into());
        let address = Address::new("module.m[0]".into(), Mode::Data, "t".into(), "n".into(), key);
        assert_eq!(&**address.text(), r#"module.m[0].data.t.n["a\"].$${b}\n"]"#);
        assert_eq!(address.block(), "module.m.data.t.n");
    }
}
