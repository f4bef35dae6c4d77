//! What `yamldecode` and outlines share: plain scalars, tags, and a guard for the parser.

use dashu_int::IBig;
use libyaml_safer::{EventData as Event, Parser};

use crate::model::{Number, Value, limits};

/// The parser panics on a tag that a comma follows. Where a word has a comma after a `!`, a trial with a space
/// between them shows whether it is a tag. Gives the line, from 0, of the trial's first tag or fault.
pub fn doubtful_line(text: &str) -> Option<usize> {
    let words = text.split_inclusive([' ', '\n']);
    let is_doubtful = |word: &str| {
        let before_comma = word.rsplit_once(',').map_or("", |(before, _)| before);
        before_comma.match_indices('!').any(|(at, _)| !word[..at].ends_with(char::is_alphanumeric))
    };
    words.clone().find(|word| is_doubtful(word))?;
    let spaced: String =
        words.map(|word| if is_doubtful(word) { word.replace(',', " ,") } else { word.into() }).collect();
    let (mut parser, mut depth) = (Parser::new(), 0);
    parser.set_input(spaced.as_bytes());
    // A reader stops before this depth.
    while depth <= limits::VALUE_DEPTH + 2 {
        let event = match parser.parse() {
            Ok(event) => event,
            Err(error) => return Some(error.problem_mark().map_or(0, |mark| mark.line as usize)),
        };
        match event.data {
            Event::StreamEnd => break,
            Event::Scalar { tag: Some(_), .. }
            | Event::SequenceStart { tag: Some(_), .. }
            | Event::MappingStart { tag: Some(_), .. } => return Some(event.start_mark.line as usize),
            Event::SequenceStart { .. } | Event::MappingStart { .. } => depth += 1,
            Event::SequenceEnd | Event::MappingEnd => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Such as `str` for `!!str`; nothing without a tag.
pub fn tag_name(tag: Option<&str>) -> &str {
    tag.map_or("", |tag| tag.strip_prefix("tag:yaml.org,2002:").unwrap_or("!"))
}

/// What a plain scalar means, unless that is text.
pub fn implied(text: &str) -> Option<Value> {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Some(Value::null()),
        "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => {
            Some(true.into())
        }
        "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => {
            Some(false.into())
        }
        _ => number(text),
    }
}

pub fn number(text: &str) -> Option<Value> {
    let in_radix = |digits: &str, radix| {
        let whole = u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?;
        Some(Number::from_integer(IBig::from(whole)))
    };
    let number = match text.split_at_checked(2) {
        Some(("0x", digits)) => in_radix(digits, 16),
        Some(("0o", digits)) => in_radix(digits, 8),
        _ if matches!(text.strip_prefix(['+', '-']).unwrap_or(text), ".inf" | ".Inf" | ".INF") => {
            Number::parse(if text.starts_with('-') { "-inf" } else { "inf" })
        }
        _ if text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte)) => {
            Number::parse(text)
        }
        _ => None,
    };
    number.map(Value::from)
}
