//! Functions on strings. What Terraform calls a character is a grapheme cluster.

use unicode_segmentation::UnicodeSegmentation;

use super::call::{Call, CallResult, check_weight, invalid};
use super::text::{Text, normalised, string, strings};
use crate::model::Value;

/// A letter whose capital is several letters stays as it is.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
}

pub(super) fn upper(call: &Call<'_>) -> CallResult {
    Ok(string(call.text(0).chars().map(capital).collect::<String>()))
}

pub(super) fn lower(call: &Call<'_>) -> CallResult {
    Ok(string(call.text(0).chars().filter_map(|letter| letter.to_lowercase().next()).collect::<String>()))
}

pub(super) fn title(call: &Call<'_>) -> CallResult {
    let parts_words = |character: char| match character {
        '_' => false,
        _ if character.is_ascii() => !character.is_ascii_alphanumeric(),
        _ => character.is_whitespace(),
    };
    let text = call.text(0);
    let pairs = std::iter::once(' ').chain(text.chars()).zip(text.chars());
    Ok(string(
        pairs
            .map(|(before, letter)| if parts_words(before) { capital(letter) } else { letter })
            .collect::<String>(),
    ))
}

pub(super) fn chomp(call: &Call<'_>) -> CallResult {
    Ok(string(call.text(0).trim_end_matches(['\r', '\n'])))
}

pub(super) fn trim(call: &Call<'_>) -> CallResult {
    let mut unwanted: Vec<char> = call.text(1).chars().collect();
    unwanted.sort_unstable();
    Ok(string(call.text(0).trim_matches(|character| unwanted.binary_search(&character).is_ok())))
}

pub(super) fn trimprefix(call: &Call<'_>) -> CallResult {
    Ok(string(call.text(0).strip_prefix(call.text(1)).unwrap_or(call.text(0))))
}

pub(super) fn trimsuffix(call: &Call<'_>) -> CallResult {
    Ok(string(call.text(0).strip_suffix(call.text(1)).unwrap_or(call.text(0))))
}

pub(super) fn trimspace(call: &Call<'_>) -> CallResult {
    Ok(string(call.text(0).trim()))
}

pub(super) fn startswith(call: &Call<'_>) -> CallResult {
    let prefix = call.text(1);
    Ok(match call.arguments[0].as_unknown().map(|unknown| unknown.prefix()) {
        Some(known) if known.len() < prefix.len() && prefix.starts_with(known) => call.unknown(),
        known => known.unwrap_or(call.text(0)).starts_with(prefix).into(),
    })
}

pub(super) fn endswith(call: &Call<'_>) -> CallResult {
    Ok(call.text(0).ends_with(call.text(1)).into())
}

pub(super) fn strcontains(call: &Call<'_>) -> CallResult {
    Ok(call.text(0).contains(call.text(1)).into())
}

pub(super) fn strrev(call: &Call<'_>) -> CallResult {
    Ok(string(call.text(0).graphemes(true).rev().collect::<String>()))
}

pub(super) fn substr(call: &Call<'_>) -> CallResult {
    let characters = call.text(0).graphemes(true);
    let offset = call.integer(1)?;
    let distance = usize::try_from(offset.unsigned_abs()).unwrap_or(usize::MAX);
    let skipped = if offset < 0 { characters.clone().count().saturating_sub(distance) } else { distance };
    // Counted from the end, a length of zero takes all that is left.
    let length = usize::try_from(call.integer(2)?).ok().filter(|length| *length > 0 || offset >= 0);
    Ok(string(characters.skip(skipped).take(length.unwrap_or(usize::MAX)).collect::<String>()))
}

pub(super) fn indent(call: &Call<'_>) -> CallResult {
    let spaces = call.count(0)?;
    let mut text = Text::default();
    for line in call.text(1).split_inclusive('\n') {
        text.push(line)?;
        text.repeat(" ", if line.ends_with('\n') { spaces } else { 0 })?;
    }
    Ok(text.finish())
}

pub(super) fn split(call: &Call<'_>) -> CallResult {
    match call.text(0) {
        "" => strings(call.text(1).split_inclusive(|_| true)),
        separator => strings(call.text(1).split(separator)),
    }
}

pub(super) fn join(call: &Call<'_>) -> CallResult {
    let separator = &call.arguments[0];
    let items = call.arguments[1..].iter().flat_map(Value::items);
    let weight = |item: &Value| item.weight().saturating_add(separator.weight()).saturating_add(1);
    items
        .clone()
        .try_fold(0, |total: u64, item| check_weight(total).map(|()| total.saturating_add(weight(item))))?;
    if items.clone().any(Value::is_null) {
        return if call.is_wholly_known() { invalid("a null cannot be joined") } else { Ok(call.unknown()) };
    }
    let pieces: Vec<Value> = items.flat_map(|item| [separator, item]).skip(1).cloned().collect();
    Ok(normalised(Value::concatenate(&pieces)))
}
