//! `format` and `formatlist`.

use dashu_int::ops::UnsignedAbs;
use unicode_segmentation::UnicodeSegmentation;

use super::call::{Call, CallResult, check_weight, invalid};
use super::json::json_text;
use super::list::{counted_items, may_be_sequence, members};
use super::text::{Text, normalised};
use crate::model::convert::convert;
use crate::model::re2::take_while;
use crate::model::{Kind, Notation, Number, Refinement, Type, Unknown, Value, limits};
use crate::template::error::Error;

pub(super) fn format(call: &Call<'_>) -> CallResult {
    formatted(call.text(0), &call.arguments[1..])
}

pub(super) fn formatlist(call: &Call<'_>) -> CallResult {
    let pattern = call.text(0);
    let arguments = &call.arguments[1..];
    let lists: Vec<&Value> = arguments.iter().filter(|argument| may_be_sequence(argument)).collect();
    let mut lengths = lists.iter().filter_map(|list| counted_items(list)).map(<[_]>::len);
    let length = lengths.next().unwrap_or(1);
    if lengths.any(|other| other != length) {
        return invalid("the lists must have the same length");
    }
    let is_counted = lists.iter().all(|list| counted_items(list).is_some());
    let length = match lists[..] {
        _ if is_counted => length,
        [only] => members(only).len(),
        _ => return Ok(call.unknown()),
    };
    let columns: Vec<_> =
        arguments.iter().map(|argument| may_be_sequence(argument).then(|| members(argument))).collect();
    let mut items = Vec::new();
    let mut weight = 0;
    for at in 0..length {
        let cells = columns.iter().zip(arguments);
        let row: Vec<Value> = cells
            .map(|(column, single)| column.as_ref().map_or(single, |items| &items[at]).clone())
            .collect();
        let item = formatted(pattern, &row)?;
        weight += item.weight() + limits::ELEMENT_WEIGHT;
        check_weight(weight)?;
        items.push(item);
    }
    Ok(if is_counted {
        Value::list(Type::String, items)
    } else {
        call.unknown_shaped(Type::list(Type::String), Refinement::Elements(items))
    })
}

fn formatted(pattern: &str, arguments: &[Value]) -> CallResult {
    match expand(pattern, arguments) {
        // Terraform reads the pattern only once the arguments are known.
        Err(Error::Invalid(_)) if !arguments.iter().all(Value::is_wholly_known) => {
            Ok(Unknown::derived(Type::String, arguments).not_null().into())
        }
        outcome => outcome,
    }
}

fn expand(mut pattern: &str, arguments: &[Value]) -> CallResult {
    let mut pieces = Vec::new();
    let mut text = Text::default();
    let mut weight = 0;
    let mut next = 0;
    let mut used = 0;
    while let Some((literal, after)) = pattern.split_once('%') {
        text.push(literal)?;
        pattern = after;
        if let Some(after) = pattern.strip_prefix('%') {
            text.push("%")?;
            pattern = after;
            continue;
        }
        let Some(verb) = Verb::read(&mut pattern) else { return invalid("the format is not valid") };
        next = verb.position.unwrap_or(next + 1);
        used = used.max(next);
        let Some(argument) = arguments.get(next - 1) else {
            return invalid("too few arguments for the format");
        };
        if argument.is_wholly_known() {
            verb.write(argument, &mut text)?;
        } else {
            let known = std::mem::take(&mut text).finish();
            let hole = verb.hole(argument)?;
            weight += known.weight() + hole.weight() + 2 * limits::ELEMENT_WEIGHT;
            check_weight(weight)?;
            pieces.extend([known, hole]);
        }
    }
    if used < arguments.len() {
        return invalid("too many arguments for the format");
    }
    text.push(pattern)?;
    if pieces.is_empty() {
        return Ok(text.finish());
    }
    pieces.push(text.finish());
    Ok(normalised(Value::concatenate(&pieces)))
}

/// What follows a `%`.
struct Verb<'a> {
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    /// Counted from one.
    position: Option<usize>,
    letter: char,
}

impl<'a> Verb<'a> {
    fn read(rest: &mut &'a str) -> Option<Self> {
        let flags = take_while(rest, |character| "0#-+ ".contains(character));
        let width = take_number(rest)?;
        let mut precision = None;
        let mut position = None;
        if let Some(after) = rest.strip_prefix('.') {
            *rest = after;
            precision = Some(take_number(rest)?);
        }
        if let Some(after) = rest.strip_prefix('[').filter(|after| !after.starts_with('0')) {
            *rest = after;
            position = Some(take_number(rest).filter(|position| *position > 0)?);
            *rest = rest.strip_prefix(']')?;
        }
        let mut characters = rest.chars();
        let letter = characters.next()?;
        *rest = characters.as_str();
        Some(Self { flags, width, precision, position, letter })
    }

    fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    /// The placeholder in the result for an argument that is not fully known.
    fn hole(&self, argument: &Value) -> CallResult {
        let is_verbatim =
            self.letter == 's' || (self.letter == 'v' && !self.has('#') && argument.ty() == Type::String);
        if is_verbatim && self.width == 0 && self.precision.is_none() {
            return Ok(convert(argument, &Type::String)?);
        }
        Ok(Value::from(Unknown::derived(Type::String, [argument])).marked(argument.deep_marks()))
    }

    fn write(&self, argument: &Value, text: &mut Text) -> Result<(), Error> {
        let ty = match (self.letter, argument.kind()) {
            ('v', Kind::String(content)) if !self.has('#') => return self.write_padded(content, text),
            ('v', Kind::Number(number)) if !self.has('#') => {
                return self.write_padded(&number.rendered(Notation::General, None), text);
            }
            ('v', _) => return self.write_padded(json_text(argument)?.as_str(), text),
            ('t', _) => Type::Bool,
            ('s' | 'q', _) => Type::String,
            ('b' | 'd' | 'o' | 'x' | 'X' | 'e' | 'E' | 'f' | 'g' | 'G', _) => Type::Number,
            _ => return invalid("the format has an unknown verb"),
        };
        match convert(argument, &ty)?.kind() {
            Kind::Bool(value) => text.push(if *value { "true" } else { "false" }),
            Kind::Number(number) => self.write_number(number, text),
            Kind::String(content) => {
                let limit = self.precision.filter(|precision| *precision > 0);
                let end = limit.and_then(|limit| content.grapheme_indices(true).nth(limit));
                let content = &content[..end.map_or(content.len(), |(end, _)| end)];
                match self.letter {
                    'q' => self.write_padded(json_text(&content.into())?.as_str(), text),
                    _ => self.write_padded(content, text),
                }
            }
            _ => invalid("a null cannot be formatted"),
        }
    }

    fn write_padded(&self, content: &str, text: &mut Text) -> Result<(), Error> {
        let missing = self.width - content.graphemes(true).take(self.width).count();
        let filler = if self.has('0') { "0" } else { " " };
        text.repeat(filler, if self.has('-') { 0 } else { missing })?;
        text.push(content)?;
        text.repeat(filler, if self.has('-') { missing } else { 0 })
    }

    fn write_number(&self, number: &Number, text: &mut Text) -> Result<(), Error> {
        check_weight(self.precision.unwrap_or(0) as u64)?;
        let is_whole = "bdoxX".contains(self.letter);
        let digits = if is_whole { self.whole_digits(number)? } else { self.fraction_digits(number) };
        if digits.is_empty() {
            return Ok(());
        }
        let sign = match () {
            () if number.is_negative() && !(is_whole && number.to_i64() == Some(0)) => "-",
            () if self.has('+') || (number.is_infinite() && !self.has(' ')) => "+",
            () if self.has(' ') => " ",
            () => "",
        };
        let radix = match self.letter {
            'b' if self.has('#') => "0b",
            'o' if self.has('#') => "0",
            'x' if self.has('#') => "0x",
            'X' if self.has('#') => "0X",
            _ => "",
        };
        let missing = self.width.saturating_sub(sign.len() + radix.len() + digits.len());
        let fills_with_zeros = self.has('0')
            && if is_whole { self.precision.is_none() && !self.has('-') } else { !number.is_infinite() };
        let (before, zeros, after) = match (fills_with_zeros, self.has('-')) {
            (true, _) => (0, missing, 0),
            (false, true) => (0, 0, missing),
            (false, false) => (missing, 0, 0),
        };
        let parts = [(" ", before), (sign, 1), (radix, 1), ("0", zeros), (&digits, 1), (" ", after)];
        parts.into_iter().try_for_each(|(part, times)| text.repeat(part, times))
    }

    fn whole_digits(&self, number: &Number) -> Result<String, Error> {
        let whole = number.truncated().filter(|_| number.is_whole());
        let Some(magnitude) = whole.map(UnsignedAbs::unsigned_abs) else {
            return invalid("a whole number is required");
        };
        let digits = match self.letter {
            _ if magnitude.is_zero() && self.precision == Some(0) => String::new(),
            'b' => format!("{magnitude:b}"),
            'o' => format!("{magnitude:o}"),
            'x' => format!("{magnitude:x}"),
            'X' => format!("{magnitude:X}"),
            _ => magnitude.to_string(),
        };
        Ok("0".repeat(self.precision.unwrap_or(0).saturating_sub(digits.len())) + &digits)
    }

    fn fraction_digits(&self, number: &Number) -> String {
        let rendered = match self.letter {
            'e' | 'E' => number.rendered(Notation::Exponent, self.precision.or(Some(6))),
            'f' => number.rendered(Notation::Plain, self.precision.or(Some(6))),
            _ => number.rendered(Notation::General, self.precision),
        };
        rendered
            .trim_start_matches(['+', '-'])
            .replace('e', if self.letter.is_ascii_uppercase() { "E" } else { "e" })
    }
}

/// No digits count as zero.
fn take_number(rest: &mut &str) -> Option<usize> {
    match take_while(rest, |character| character.is_ascii_digit()) {
        "" => Some(0),
        digits => digits.parse().ok(),
    }
}
