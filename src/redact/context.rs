//! Whether a value is secret, by its marks, the provider's facts and the names that lead to it.

use super::names::Name;
use crate::model::{Address, Marks, Step, Value};
use crate::provider::{self, Schema};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Secrecy {
    #[default]
    None,
    /// In an environment map, which mostly holds plain settings.
    Possible,
    /// Its name says so.
    Named,
    /// It is marked, or the provider says so.
    Certain,
}

impl Secrecy {
    /// Taking every `true` or `443` out of messages would hide nothing and garble much.
    pub fn is_worth_scrubbing(self, text: &str) -> bool {
        let shortest = match self {
            Self::None => return false,
            _ if text.bytes().all(|byte| byte.is_ascii_digit()) => 6,
            Self::Possible => 8,
            _ => 4,
        };
        text.trim().len() >= shortest && !matches!(text, "true" | "false" | "null")
    }
}

#[derive(Clone, Copy, Default)]
pub struct Context {
    pub secrecy: Secrecy,
    schema: Option<&'static Schema>,
    /// In a pair such as `{name = "DB_PASSWORD", value = ...}`.
    names_a_secret: bool,
}

impl Context {
    pub fn of_resource(address: &Address) -> Self {
        Self { schema: provider::schema(address.mode, &address.type_name), ..Self::default() }
    }

    /// With the value's own marks.
    pub fn of(self, value: &Value) -> Self {
        let is_marked = value.marks().contains(Marks::SENSITIVE) || value.marks().contains(Marks::EPHEMERAL);
        let names_a_secret = value.get("value").is_some()
            && ["name", "key"]
                .iter()
                .filter_map(|key| value.get(key)?.as_str())
                .any(|name| Name::new(name).is_secret());
        Self { secrecy: if is_marked { Secrecy::Certain } else { self.secrecy }, names_a_secret, ..self }
    }

    /// A document that is secret as a whole still has plain names and settings in it.
    pub fn in_document(self) -> Self {
        Self { secrecy: self.secrecy.min(Secrecy::Possible), ..Self::default() }
    }

    pub fn enter(self, step: &Step, child: &Value) -> Self {
        let Step::Key(name) = step else { return self };
        let member = self.schema.and_then(|schema| schema.member(name));
        let words = Name::new(name);
        let secrecy = match self.secrecy {
            _ if member.is_some_and(|member| member.sensitive) => Secrecy::Certain,
            Secrecy::Certain => Secrecy::Certain,
            // The name of a variable in a list of names and values is what a finding points at.
            Secrecy::Possible if &**name == "name" => Secrecy::None,
            _ if child.as_bool().is_some() => Secrecy::None,
            _ if self.names_a_secret && &**name == "value" => Secrecy::Named,
            _ if words.is_secret() || words.is_user_data() => Secrecy::Named,
            Secrecy::None if child.as_str().is_none() && words.is_environment() => Secrecy::Possible,
            inherited => inherited,
        };
        Self { secrecy, schema: member.and_then(|member| member.nested), names_a_secret: false }
    }

    /// A marked collection is hidden whole, since even its keys may be secret. Others keep their shape.
    pub fn hides(self, value: &Value) -> bool {
        self.secrecy == Secrecy::Certain
            || (self.secrecy != Secrecy::None && value.depth() == 0 && value.as_str() != Some(""))
    }
}
