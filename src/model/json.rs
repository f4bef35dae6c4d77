//! Values from and to JSON.

use std::cell::RefCell;
use std::fmt;

use rustc_hash::FxHashSet;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Encoding, Kind, Number, Refinement, Str, Unknown, Value};

/// An unknown is written as null. Marks are ignored, so mask the value first.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.kind() {
            Kind::Null(_) | Kind::Unknown(_) => out.serialize_unit(),
            Kind::Bool(value) => out.serialize_bool(*value),
            Kind::Number(number) => match number.to_i64() {
                Some(whole) => out.serialize_i64(whole),
                // JSON has no infinity, so it is written as null.
                None => RawValue::from_string(number.to_string()).ok().serialize(out),
            },
            Kind::String(text) => out.serialize_str(text),
            Kind::Seq(seq) => out.collect_seq(&seq.items),
            Kind::Map(map) => out.collect_map(map.entries().iter().map(|(key, value)| (key, value))),
        }
    }
}

/// Arrays become tuples, and objects objects.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(ValueVisitor)
    }
}

impl Value {
    /// The object or array that a string holds as JSON, as far as that is known. It keeps the string's marks.
    pub fn json_document(&self) -> Option<Value> {
        let document = match self.as_unknown() {
            Some(unknown) => unknown.json_content()?,
            None => {
                let text = self.as_str().filter(|text| text.trim_start().starts_with(['{', '[']))?;
                serde_json::from_str(text).ok()?
            }
        };
        Some(document.marked(self.marks()))
    }
}

impl Unknown {
    /// What this string decodes to as JSON, when only values inside it are unknown.
    pub fn json_content(&self) -> Option<Value> {
        const HOLE: char = '\u{f8ff}';
        let parts = match &self.refinement {
            Refinement::Encoded(Encoding::Json, content) => return Some(content.clone()),
            Refinement::Text(parts) => parts,
            _ => return None,
        };
        let mut text = String::new();
        let mut holes = Vec::new();
        let mut in_string = false;
        let mut escaped = false;
        for part in parts {
            let Some(known) = part.as_str() else {
                // Outside a string, an unknown piece is a whole JSON value, such as a nested `jsonencode`.
                let (quote, content) = if in_string { ("", None) } else { ("\"", part.as_unknown()) };
                text.push_str(&format!("{quote}{HOLE}{}{HOLE}{quote}", holes.len()));
                let whole = |unknown: &Self| {
                    unknown.json_content().unwrap_or_else(|| Self::derived(super::Type::Any, [part]).into())
                };
                holes.push(content.map_or_else(|| part.clone(), whole));
                continue;
            };
            for c in known.chars() {
                match c {
                    HOLE => return None,
                    '"' if !escaped => in_string = !in_string,
                    _ => {}
                }
                escaped = c == '\\' && !escaped;
            }
            text.push_str(known);
        }
        fill(&serde_json::from_str(&text).ok()?, HOLE, &holes)
    }
}

/// Puts the unknown pieces back in place of their numbers, which are between two `mark`s. `None` if one is in a key.
fn fill(value: &Value, mark: char, holes: &[Value]) -> Option<Value> {
    if let Some(text) = value.as_str() {
        let pieces = text.split(mark).enumerate().filter(|(_, piece)| !piece.is_empty());
        let piece = |(at, piece): (usize, &str)| match at % 2 {
            0 => Some(piece.into()),
            _ => holes.get(piece.parse::<usize>().ok()?).cloned(),
        };
        let pieces: Vec<Value> = pieces.map(piece).collect::<Option<_>>()?;
        return Some(if let [only] = pieces.as_slice() { only.clone() } else { Value::concatenate(&pieces) });
    }
    let filled = value.map_children(|step, child| {
        fill(child, mark, holes).filter(|_| !step.as_key().is_some_and(|key| key.contains(mark)))
    });
    (filled.children().count() == value.children().count()).then_some(filled)
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::null())
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(i64::try_from(value).map_or_else(|_| number_from(value), Value::from))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(number_from(value))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(if text.is_empty() { shared(text) } else { text.into() }.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = input.next_element()? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Value::tuple(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Value, A::Error> {
        let mut entries = Vec::new();
        while let Some((Key(key), value)) = input.next_entry()? {
            entries.push((key, value));
        }
        entries.shrink_to_fit();
        Ok(Value::object(entries))
    }
}

/// Converts through the shortest decimal form, so that 0.1 equals the 0.1 written in a template.
fn number_from(number: impl fmt::Display) -> Value {
    Number::parse(&number.to_string()).map_or_else(Value::null, Value::from)
}

struct Key(Str);

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct KeyVisitor;

        impl Visitor<'_> for KeyVisitor {
            type Value = Key;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a key")
            }

            fn visit_str<E>(self, key: &str) -> Result<Key, E> {
                Ok(Key(shared(key)))
            }
        }

        input.deserialize_str(KeyVisitor)
    }
}

/// Interns a name for this thread. A large plan repeats a few hundred keys millions of times.
pub fn shared(name: &str) -> Str {
    const MAX_NAMES: usize = 1 << 16;
    thread_local!(static NAMES: RefCell<FxHashSet<Str>> = RefCell::default());
    NAMES.with_borrow_mut(|names| {
        names.get(name).cloned().unwrap_or_else(|| {
            let name = Str::from(name);
            if names.len() < MAX_NAMES {
                names.insert(name.clone());
            }
            name
        })
    })
}
