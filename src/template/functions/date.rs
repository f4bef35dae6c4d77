//! Functions on timestamps.

use chrono::{DateTime, FixedOffset, SecondsFormat, TimeDelta, Timelike};

use super::call::{Call, CallResult, invalid};
use super::text::Text;
use crate::model::Number;
use crate::model::re2::take_while;
use crate::template::error::Error;

type Time = DateTime<FixedOffset>;

/// RFC 3339 without its options: no lower case, no space for the `T` and no leap second.
fn timestamp(text: &str) -> Result<Time, Error> {
    let is_strict =
        |time: &Time| text.is_ascii() && !text.contains(['t', 'z', ' ']) && time.nanosecond() < 1_000_000_000;
    let time = DateTime::parse_from_rfc3339(text).ok().filter(is_strict);
    time.ok_or_else(|| Error::invalid("the timestamp is not in RFC 3339 form"))
}

pub(super) fn rfc3339(time: &Time) -> String {
    time.to_rfc3339_opts(SecondsFormat::Secs, true)
}

pub(super) fn timecmp(call: &Call<'_>) -> CallResult {
    let order = timestamp(call.text(0))?.cmp(&timestamp(call.text(1))?);
    Ok(Number::from_integer((order as i8).into()).into())
}

pub(super) fn timeadd(call: &Call<'_>) -> CallResult {
    let start = timestamp(call.text(0))?;
    match duration(call.text(1)).and_then(|duration| start.checked_add_signed(duration)) {
        Some(time) => Ok(rfc3339(&time).into()),
        None => invalid("the duration is not valid"),
    }
}

/// Such as `-1h30.5m`.
fn duration(text: &str) -> Option<TimeDelta> {
    let is_numeric = |character: char| character.is_ascii_digit() || character == '.';
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    if rest == "0" {
        return Some(TimeDelta::zero());
    }
    let mut nanoseconds: i64 = 0;
    loop {
        let amount = take_while(&mut rest, is_numeric);
        amount.parse::<f64>().ok()?;
        let unit: i64 = match take_while(&mut rest, |character| !is_numeric(character)) {
            "ns" => 1,
            "us" | "\u{b5}s" | "\u{3bc}s" => 1_000,
            "ms" => 1_000_000,
            "s" => 1_000_000_000,
            "m" => 60_000_000_000,
            "h" => 3_600_000_000_000,
            _ => return None,
        };
        let (whole, fraction) = amount.split_once('.').unwrap_or((amount, ""));
        let whole = format!("0{whole}").parse::<i64>().ok()?.checked_mul(unit)?;
        let fraction = format!("0.{fraction}").parse::<f64>().ok()? * unit as f64;
        nanoseconds = nanoseconds.checked_add(whole)?.checked_add(fraction.round() as i64)?;
        if rest.is_empty() {
            return Some(TimeDelta::nanoseconds(if text.starts_with('-') {
                -nanoseconds
            } else {
                nanoseconds
            }));
        }
    }
}

pub(super) fn formatdate(call: &Call<'_>) -> CallResult {
    let mut rest = call.text(0);
    let time = timestamp(call.text(1))?;
    let mut text = Text::default();
    while let Some(first) = rest.chars().next() {
        if first == '\'' {
            take_quoted(&mut rest, &mut text)?;
        } else if first.is_ascii_alphabetic() {
            let field = field(take_while(&mut rest, |letter| letter == first), &time)?;
            text.push(&time.format(field).to_string())?;
        } else {
            text.push(take_while(&mut rest, |character| {
                character != '\'' && !character.is_ascii_alphabetic()
            }))?;
        }
    }
    Ok(text.finish())
}

/// Two quotes stand for one, both inside and outside quoted text.
fn take_quoted(rest: &mut &str, text: &mut Text) -> Result<(), Error> {
    if let Some(after) = rest.strip_prefix("''") {
        *rest = after;
        return text.push("'");
    }
    let start = *rest;
    while let Some(opened) = rest.strip_prefix('\'') {
        // Terraform lets a doubled quote at the very end close the text too.
        if opened.is_empty() && start.len() > 1 {
            *rest = opened;
            break;
        }
        let Some((literal, after)) = opened.split_once('\'') else { return invalid("a quote is not closed") };
        text.push(literal)?;
        text.repeat("'", after.starts_with('\'').into())?;
        *rest = after;
    }
    Ok(())
}

/// A run of one letter as a `strftime` field.
fn field(letters: &str, time: &Time) -> Result<&'static str, Error> {
    let is_utc = time.offset().local_minus_utc() == 0;
    Ok(match letters {
        "YYYY" => "%Y",
        "YY" => "%y",
        "MMMM" => "%B",
        "MMM" => "%b",
        "MM" => "%m",
        "M" => "%-m",
        "DD" => "%d",
        "D" => "%-d",
        "EEEE" => "%A",
        "EEE" => "%a",
        "hh" => "%H",
        "h" => "%-H",
        "HH" => "%I",
        "H" => "%-I",
        "AA" => "%p",
        "aa" => "%P",
        "mm" => "%M",
        "m" => "%-M",
        "ss" => "%S",
        "s" => "%-S",
        "Z" if is_utc => "Z",
        "ZZZ" if is_utc => "UTC",
        "ZZZ" | "ZZZZ" => "%z",
        "Z" | "ZZZZZ" => "%:z",
        _ => return invalid("the format has letters that are neither a field nor quoted"),
    })
}
