//! The order of a set's elements.

use std::fmt::Write;

use super::{Kind, Notation, Number, SeqKind, Str, Value};

/// Sorts into Terraform's order and drops fully known duplicates. The element that is kept takes their marks.
pub(super) fn arrange_as_set(items: &mut Vec<Value>) {
    if items.len() < 2 {
        return;
    }
    items.sort_by_cached_key(Rank::of);
    items.dedup_by(|repeat, kept| {
        let is_repeat = repeat.is_wholly_known() && repeat == kept;
        if is_repeat && !repeat.deep_marks().is_empty() {
            *kept = kept.clone().marked(repeat.deep_marks());
        }
        is_repeat
    });
}

/// A sort key. Two fully known values of one type are equal if their ranks are.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(Key);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Bool(bool),
    Number(Number),
    String(Str),
    Collection(Outline),
    Unknown,
    Null,
}

impl Rank {
    pub fn of(value: &Value) -> Self {
        Self(Key::of(value))
    }
}

impl Key {
    fn of(value: &Value) -> Self {
        match value.kind() {
            Kind::Null(_) => Self::Null,
            Kind::Unknown(_) => Self::Unknown,
            Kind::Bool(value) => Self::Bool(*value),
            Kind::Number(number) => Self::Number(number.clone()),
            Kind::String(text) => Self::String(text.clone()),
            Kind::Seq(_) | Kind::Map(_) => {
                let mut outline = Outline::default();
                outline.add(value);
                Self::Collection(outline)
            }
        }
    }
}

/// Terraform orders collections by the text that it hashes them by.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Outline {
    text: String,
    /// The exact numbers, since the text has only ten digits of each.
    numbers: Vec<Number>,
}

impl Outline {
    fn add(&mut self, value: &Value) {
        match value.kind() {
            Kind::Null(_) => self.text.push('~'),
            Kind::Unknown(_) => self.text.push('?'),
            Kind::Bool(value) => self.text.push(if *value { 'T' } else { 'F' }),
            Kind::Number(number) => {
                self.text.push_str(&number.rendered(Notation::General, Some(10)));
                self.numbers.push(number.clone());
            }
            Kind::String(text) => self.add_quoted(text),
            Kind::Map(map) if map.element.is_some() => {
                self.text.push('{');
                for (key, element) in map.entries() {
                    self.add_quoted(key);
                    self.text.push(':');
                    self.add(element);
                    self.text.push(';');
                }
                self.text.push('}');
            }
            Kind::Seq(seq) if seq.kind != SeqKind::Tuple => self.add_children('[', value, ']'),
            Kind::Seq(_) | Kind::Map(_) => self.add_children('<', value, '>'),
        }
    }

    fn add_children(&mut self, open: char, value: &Value, close: char) {
        self.text.push(open);
        for child in value.children() {
            self.add(child);
            self.text.push(';');
        }
        self.text.push(close);
    }

    /// As Go's `%q`.
    fn add_quoted(&mut self, text: &str) {
        self.text.push('"');
        for character in text.chars() {
            let code = u32::from(character);
            // Writing to a string cannot fail.
            let _ = match character {
                '"' | '\\' => write!(self.text, "\\{character}"),
                '\x07'..='\r' => write!(self.text, "\\{}", char::from(b"abtnvfr"[code as usize - 7])),
                _ if is_printable(character) => self.text.write_char(character),
                '\0'..='\x7f' => write!(self.text, "\\x{code:02x}"),
                '\u{80}'..='\u{ffff}' => write!(self.text, "\\u{code:04x}"),
                _ => write!(self.text, "\\U{code:08x}"),
            };
        }
        self.text.push('"');
    }
}

fn is_printable(character: char) -> bool {
    if character.is_ascii() {
        return !character.is_ascii_control();
    }
    // After a letter, Rust leaves unescaped the same Unicode categories that Go does.
    String::from_iter(['a', character]).escape_debug().count() == 2
}

#[cfg(test)]
mod tests {
    use crate::model::{Marks, Type, Value};

    fn arranged(json: &str) -> String {
        let items: Vec<Value> = serde_json::from_str(json).unwrap();
        serde_json::to_string(&Value::set(Type::Any, items)).unwrap()
    }

    #[test]
    fn primitives_sort_by_value_and_collections_by_text() {
        assert_eq!(arranged("[10, null, 9, 10]"), "[9,10,null]");
        assert_eq!(arranged(r#"[{"a": 9}, {"a": 10}, {"a": 9}]"#), r#"[{"a":10},{"a":9}]"#);
        assert_eq!(arranged(r#"[["a"], ["a b"], ["a\n"]]"#), r#"[["a b"],["a"],["a\n"]]"#);
    }

    #[test]
    fn a_repeat_leaves_its_marks() {
        let set = Value::set(Type::String, vec!["a".into(), Value::from("a").marked(Marks::SENSITIVE)]);
        assert_eq!((set.items().len(), set.deep_marks()), (1, Marks::SENSITIVE));
    }
}
