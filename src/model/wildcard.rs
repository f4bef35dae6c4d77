//! Patterns with wildcards.

use wildmatch::WildMatch;

/// Whether the text is the pattern with any text in place of each `wildcard`.
pub fn fits(pattern: &str, wildcard: &str, text: &str) -> bool {
    let Some((first, rest)) = pattern.split_once(wildcard) else { return pattern == text };
    let (middle, last) = rest.rsplit_once(wildcard).unwrap_or(("", rest));
    let inner = text.strip_prefix(first).and_then(|text| text.strip_suffix(last));
    inner
        .and_then(|inner| {
            middle.split(wildcard).try_fold(inner, |inner, part| Some(inner.split_once(part)?.1))
        })
        .is_some()
}

/// As [`fits`], with `*` as the wildcard.
pub fn matches(pattern: &str, text: &str) -> bool {
    // Nearly all patterns are names or prefixes, and a search for a text is slow to start.
    match pattern.bytes().position(|byte| byte == b'*') {
        None => pattern == text,
        Some(at) => text.starts_with(&pattern[..at]) && (at + 1 == pattern.len() || fits(pattern, "*", text)),
    }
}

/// By the patterns of access policies, in which `?` is any one character too. `text` may itself be a pattern, and
/// then all that it matches must be covered.
pub fn covers(pattern: &str, text: &str) -> bool {
    // One character cannot stand for a `*`.
    if pattern.contains('?') && !text.contains('*') {
        WildMatch::new(pattern).matches(text)
    } else {
        matches(pattern, text)
    }
}
