//! Values from and to JSON.

use std::cell::RefCell;
use std::fmt;

use rustc_hash::FxHashSet;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Kind, Number, Str, Value};

/// An unknown is written as null. Marks are ignored, so mask the value first.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.kind() {
            Kind::Null(_) | Kind::Unknown(_) => out.serialize_unit(),
            Kind::Bool(value) => out.serialize_bool(*value),
            Kind::Number(number) => match number.to_i64() {
                Some(whole) => out.serialize_i64(whole),
                // An infinity has no JSON spelling, and is written as null.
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

/// Through its shortest spelling, so that 0.1 is the 0.1 of a template.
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

/// One copy per thread of a name that recurs: a large plan repeats a few hundred keys millions of times.
pub fn shared(name: &str) -> Str {
    const MOST_NAMES: usize = 1 << 16;
    thread_local!(static NAMES: RefCell<FxHashSet<Str>> = RefCell::default());
    NAMES.with_borrow_mut(|names| {
        names.get(name).cloned().unwrap_or_else(|| {
            let name = Str::from(name);
            if names.len() < MOST_NAMES {
                names.insert(name.clone());
            }
            name
        })
    })
}
