//! Terraform skips a comment byte by byte, so one may be in any encoding, such as Latin-1 or GBK.

use super::comment_ranges;

const ENDINGS: [&str; 4] = [".tf", ".tofu", ".tfvars", ".hcl"];

/// The text of an HCL file that is UTF-8 apart from its comments, with U+FFFD for the other bytes in those.
pub fn with_foreign_comments(name: &str, bytes: &[u8]) -> Option<String> {
    ENDINGS.iter().find(|ending| name.ends_with(*ending))?;
    let mut text = String::new();
    let mut replaced = Vec::new();
    for chunk in bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks() {
        text.push_str(chunk.valid());
        if !chunk.invalid().is_empty() {
            replaced.push(text.len());
            text.push(char::REPLACEMENT_CHARACTER);
        }
    }
    let comments = comment_ranges(&text);
    let is_in_comment = |at: &usize| {
        comments.get(comments.partition_point(|comment| comment.end <= *at)).is_some_and(|it| it.contains(at))
    };
    (!replaced.is_empty() && replaced.iter().all(is_in_comment)).then_some(text)
}
