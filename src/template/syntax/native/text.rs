//! The literal text of a template: escapes, strip markers and heredoc indentation.

use std::borrow::Cow;
use std::ops::Range;

use hcl::edit::expr::Expression;
use hcl::edit::parser;

use super::{Lowered, Native};
use crate::template::syntax::parse_error::ParseError;

/// The text between two sequences such as `${x}`, in the pieces that a strip marker acts on: a whole
/// run of a quoted string, or one line of anything else.
pub(super) type Run<'a> = Vec<Cow<'a, str>>;

impl<'a> Native<'a> {
    /// The meaning of text inside quotes.
    pub(super) fn unescape(&self, place: Range<usize>) -> Lowered<Cow<'a, str>> {
        let at = place.start;
        let written = self.written(place);
        if !written.contains('\\') {
            return Ok(unescape_sigils(written));
        }
        match parser::parse_expr(&format!("\"{written}\"")) {
            Ok(Expression::String(text)) => Ok(Cow::Owned(text.into_value())),
            _ => Err(ParseError {
                at,
                message: r#"the escapes are \n, \r, \t, \", \\, \uNNNN and \UNNNNNNNN"#,
            }),
        }
    }

    /// The meaning of text outside quotes.
    pub(super) fn lines(&self, place: Range<usize>) -> Run<'a> {
        let mut run = Run::new();
        for line in self.written(place).split_inclusive('\n') {
            // Terraform's scanner makes the line break a separate piece if the line's second-last byte is `$` or `%`.
            let parted = match line.as_bytes() {
                [.., b'$' | b'%', _, b'\r', b'\n'] => 2,
                [.., b'$' | b'%', _, b'\n'] => 1,
                _ => 0,
            };
            let (text, line_break) = line.split_at(line.len() - parted);
            run.push(unescape_sigils(text));
            run.extend((parted > 0).then_some(line_break.into()));
        }
        run
    }
}

fn unescape_sigils(text: &str) -> Cow<'_, str> {
    if text.contains('{') { text.replace("$${", "${").replace("%%{", "%{").into() } else { text.into() }
}

/// What `~}` does to the text after it.
pub(super) fn strip_start(run: &mut Run) {
    if let Some(first) = run.first_mut() {
        drop_start(first, first.len() - first.trim_start().len());
    }
}

/// What `${~` does to the text before it.
pub(super) fn strip_end(run: &mut Run) {
    if let Some(last) = run.last_mut() {
        let length = last.trim_end().len();
        last.to_mut().truncate(length);
    }
}

/// What `<<-` does, after the strip markers: a line whose break was stripped is not followed by a new line.
/// Blank lines neither count nor change. A sequence lies between each two runs.
pub(super) fn dedent(runs: &mut [Run]) {
    let mut indented = Vec::new();
    let mut starts_line = true;
    for (index, run) in runs.iter_mut().enumerate() {
        if index > 0 && starts_line {
            // The sequence before this run has no indentation.
            return;
        }
        for piece in run {
            let ends_line = piece.ends_with('\n');
            if starts_line && !(ends_line && piece.trim_start().is_empty()) {
                indented.push(piece);
            }
            starts_line = ends_line;
        }
    }
    let indentation = |piece: &str| piece.chars().take_while(|letter| letter.is_whitespace()).count();
    let least = indented.iter().map(|piece| indentation(piece)).min().unwrap_or(0);
    for piece in indented {
        drop_start(piece, piece.chars().take(least).map(char::len_utf8).sum());
    }
}

fn drop_start(piece: &mut Cow<str>, bytes: usize) {
    match piece {
        Cow::Borrowed(text) => *text = text.get(bytes..).unwrap_or_default(),
        Cow::Owned(text) => *text = text.get(bytes..).unwrap_or_default().to_owned(),
    }
}
