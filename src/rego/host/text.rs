//! Tests on a string of which only pieces are known. Each gives `None` when the pieces do not settle it.

use crate::rego::unknown::Piece;

/// What policies and firewalls write for everyone or everything, in lower case.
const EVERYONE: [&str; 10] = [
    "",
    "all",
    "any",
    "default",
    "internet",
    "allusers",
    "allauthenticatedusers",
    "0.0.0.0",
    "255.255.255.255",
    "0.0.0.0-255.255.255.255",
];

fn is_vast(text: &str) -> bool {
    let prefix_length = text.rsplit_once('/').map(|(_, bits)| bits);
    text.ends_with('*') || prefix_length.is_some_and(|bits| matches!(bits.as_bytes(), [b'0'..=b'7']))
}

fn could_be_particular(text: &str) -> bool {
    !is_vast(text) && !text.contains('*') && !EVERYONE.contains(&text.to_ascii_lowercase().as_str())
}

pub(crate) fn equals(pieces: &[Piece], text: &str) -> Option<bool> {
    let mut middle = (pieces, text);
    if let [Piece::Known(prefix), rest @ ..] = middle.0 {
        let Some(after) = middle.1.strip_prefix(&**prefix) else { return Some(false) };
        middle = (rest, after);
    }
    if let [rest @ .., Piece::Known(suffix)] = middle.0 {
        let Some(before) = middle.1.strip_suffix(&**suffix) else { return Some(false) };
        middle = (rest, before);
    }
    let is_possible = match middle.0 {
        [Piece::Particular] => could_be_particular(middle.1),
        pieces => {
            let has_known = pieces.iter().all(|piece| {
                if let Piece::Known(known) = piece { middle.1.contains(&**known) } else { true }
            });
            let has_particular = pieces.iter().any(|piece| matches!(piece, Piece::Particular));
            has_known && !(has_particular && matches!(middle.1, "" | "*"))
        }
    };
    (!is_possible).then_some(false)
}

pub(crate) fn starts_with(pieces: &[Piece], prefix: &str) -> Option<bool> {
    match pieces {
        _ if prefix.is_empty() => Some(true),
        [Piece::Known(known), ..] if known.starts_with(prefix) => Some(true),
        [Piece::Known(known), rest @ ..] => {
            prefix.strip_prefix(&**known).map_or(Some(false), |more| starts_with(rest, more))
        }
        [Piece::Particular, ..] if prefix.starts_with('*') => Some(false),
        [Piece::Particular] if prefix.contains('*') => Some(false),
        _ => None,
    }
}

pub(crate) fn ends_with(pieces: &[Piece], suffix: &str) -> Option<bool> {
    match pieces {
        _ if suffix.is_empty() => Some(true),
        [.., Piece::Known(known)] if known.ends_with(suffix) => Some(true),
        [rest @ .., Piece::Known(known)] => {
            suffix.strip_suffix(&**known).map_or(Some(false), |more| ends_with(rest, more))
        }
        [.., Piece::Particular] if is_vast(suffix) => Some(false),
        _ => None,
    }
}

pub(crate) fn contains(pieces: &[Piece], needle: &str) -> Option<bool> {
    if pieces.iter().any(|piece| matches!(piece, Piece::Known(known) if known.contains(needle))) {
        return Some(true);
    }
    (needle == "*" && !pieces.iter().any(|piece| matches!(piece, Piece::Gap))).then_some(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn known(text: &str) -> Piece {
        Piece::Known(text.into())
    }

    #[test]
    fn a_known_ending_settles_what_it_can() {
        let host = [Piece::Gap, known("/32")];
        assert_eq!(equals(&host, "0.0.0.0/0"), Some(false));
        assert_eq!(equals(&host, "10.0.0.1/32"), None);
        assert_eq!(ends_with(&host, "/0"), Some(false));
        assert_eq!(ends_with(&host, "32"), Some(true));
        assert_eq!(ends_with(&host, ".1/32"), None);
        assert_eq!(starts_with(&host, "0."), None);
    }

    #[test]
    fn an_arn_is_never_a_wildcard_but_a_variable_may_be() {
        let arn = [known("arn:"), Piece::Particular];
        assert_eq!(equals(&arn, "*"), Some(false));
        assert_eq!(ends_with(&arn, ":*"), Some(false));
        assert_eq!(equals(&arn, "arn:aws:iam::aws:policy/AdministratorAccess"), None);
        assert_eq!(equals(&[Piece::Gap], "*"), None);
        assert_eq!(contains(&[Piece::Gap], "*"), None);
    }
}
