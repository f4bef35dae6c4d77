//! Respells source, byte for byte, in the part of HCL that `hcl::edit` reads correctly and in linear time.
//!
//! Nothing moves, so a span of the result is a span of the source, and lowering reads names, numbers
//! and text from the source.
//!
//! | Source | Becomes | Because the parser would |
//! |---|---|---|
//! | a comment, or a line break that means nothing | spaces | refuse a break in many places |
//! | `{a = 1}` | `[a , 1]` | refuse a repeated key, and take quadratic time |
//! | a heredoc | a quoted string | end it on the wrong line, without an error |
//! | the text of a template | spaces | miss the escapes inside a directive |
//! | `1e400`, `x.01` | `00000`, `x. 0` | refuse them |
//!
//! The parser also takes exponential time to refuse a few mistakes, such as an unclosed string inside
//! nested sums. Those are found here, and the text is cut short with something it refuses at once.

mod code;
mod text;

use std::ops::Range;

use super::parse_error::{ParseError, TOO_DEEP};

/// Above the parser's own limit, so it only guards the stack.
const MAX_LEVELS: usize = 160;
/// Text that the parser refuses at once, without backtracking, both in code and in a template.
const DEAD_END: &[u8] = b"${@";

#[derive(Clone, Copy)]
pub(super) enum Grammar {
    Body,
    Expression,
    Template,
}

pub(super) struct Respelled {
    pub text: String,
    /// In order.
    pub comments: Vec<Range<usize>>,
    /// The first mistake found, and where the text was cut short for it.
    pub mistake: Option<(ParseError, usize)>,
}

pub(super) fn respell(source: &str, grammar: Grammar) -> Respelled {
    let mut scanner =
        Scanner { source, output: source.as_bytes().to_vec(), comments: Vec::new(), at: 0, depth: 0 };
    let outcome = match grammar {
        Grammar::Body => scanner.code(code::Layout::Body, None),
        Grammar::Expression => scanner.code(code::Layout::Free, None),
        Grammar::Template => scanner.template(text::Ending::Input),
    };
    let Scanner { mut output, at, comments, .. } = scanner;
    let mistake = outcome.err().map(|refusal| {
        output.truncate(at);
        output.extend(DEAD_END);
        (refusal, at)
    });
    // Characters are replaced whole, so the fallback is never needed.
    let text = String::from_utf8(output).unwrap_or_else(|_| String::from_utf8_lossy(DEAD_END).into_owned());
    Respelled { text, comments, mistake }
}

type Scan<T = ()> = Result<T, ParseError>;

struct Scanner<'a> {
    source: &'a str,
    output: Vec<u8>,
    comments: Vec<Range<usize>>,
    at: usize,
    depth: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a [u8] {
        self.source.as_bytes().get(self.at..).unwrap_or_default()
    }

    /// Moves past `length` bytes, writing `byte` over each.
    fn overwrite(&mut self, length: usize, byte: u8) {
        if let Some(bytes) = self.output.get_mut(self.at..self.at + length) {
            bytes.fill(byte);
        }
        self.at += length;
    }

    fn put(&mut self, at: usize, byte: u8) {
        if let Some(place) = self.output.get_mut(at) {
            *place = byte;
        }
    }

    fn refuse<T>(&self, message: &'static str) -> Scan<T> {
        Err(ParseError { at: self.at, message })
    }

    fn nested(&mut self, scan: impl FnOnce(&mut Self) -> Scan) -> Scan {
        if self.depth == MAX_LEVELS {
            return self.refuse(TOO_DEEP);
        }
        self.depth += 1;
        scan(self)?;
        self.depth -= 1;
        Ok(())
    }

    /// Moves past spaces and comments, as far as a token or a line feed.
    fn skip_trivia(&mut self) -> Scan {
        loop {
            let rest = self.rest();
            let length = match rest {
                [b' ', ..] => {
                    self.at += 1;
                    continue;
                }
                [b'\t', ..] | [b'\r', b'\n', ..] => 1,
                [b'#', ..] | [b'/', b'/', ..] => memchr::memchr(b'\n', rest).unwrap_or(rest.len()),
                [b'/', b'*', inside @ ..] => match memchr::memmem::find(inside, b"*/") {
                    Some(length) => length + 4,
                    None => return self.refuse("this comment is never closed"),
                },
                _ => return Ok(()),
            };
            if matches!(rest, [b'#' | b'/', ..]) {
                self.comments.push(self.at..self.at + length);
            }
            self.overwrite(length, b' ');
        }
    }

    /// Moves to the next token, on whatever line, and gives it if it is an identifier.
    fn next_word(&mut self) -> Scan<&'a [u8]> {
        self.skip_trivia()?;
        while self.rest().starts_with(b"\n") {
            self.overwrite(1, b' ');
            self.skip_trivia()?;
        }
        Ok(word(self.rest()))
    }
}

/// The identifier that `bytes` start with, if any. The parser judges characters beyond ASCII.
fn word(bytes: &[u8]) -> &[u8] {
    if matches!(bytes.first(), Some(b'0'..=b'9' | b'-')) {
        return &[];
    }
    let ends = |byte: &u8| !matches!(byte, b'a'..=b'z' | b'_' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | 0x80..);
    bytes.split(ends).next().unwrap_or_default()
}
