//! Scanned text, made safe for a terminal or a CI log.

use std::borrow::Cow;

/// Escapes control characters, line breaks, the marks that reorder text, what XML forbids, and a CI runner's `##[` commands.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(is_unsafe) && !text.contains("##") {
        return text.into();
    }
    let escaped: String =
        text.chars().map(|c| if is_unsafe(c) { c.escape_default().to_string() } else { c.into() }).collect();
    escaped.replace("##[", "##\\[").replace("##vso[", "##vso\\[").into()
}

/// Printable, and only text inside an XML or HTML element or a double-quoted attribute.
pub fn markup(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    if !text.contains(['&', '<', '>', '"']) {
        return text;
    }
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").into()
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// At most `most` characters, the last of them an ellipsis if some were cut.
pub fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        None => text.into(),
        Some(_) => text.chars().take(most.saturating_sub(1)).chain(['…']).collect::<String>().into(),
    }
}

/// `1 stack`, `2 stacks`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_start_a_line_or_drive_a_terminal() {
        assert_eq!(printable("a\n::error::b\u{1b}[2J ##[error]名"), "a\\n::error::b\\u{1b}[2J ##\\[error]名");
    }
}
