//! Respells strings, heredocs and template files.

use super::code::{Bracket, Layout};
use super::{Scan, Scanner, word};

/// What ends a template.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending<'a> {
    Quote,
    /// A line that holds only this word.
    Marker(&'a [u8]),
    Input,
}

/// A directive that is still open.
enum Open {
    If,
    Else,
    For,
}

impl Scanner<'_> {
    pub(super) fn heredoc(&mut self) -> Scan {
        let rest = self.rest();
        let arrows = if rest.starts_with(b"<<-") { 3 } else { 2 };
        let marker = word(rest.get(arrows..).unwrap_or_default());
        let line_break = match rest.get(arrows + marker.len()..) {
            Some([b'\n', ..]) if !marker.is_empty() => 1,
            Some([b'\r', b'\n', ..]) if !marker.is_empty() => 2,
            _ => return self.refuse("a heredoc starts with `<<`, a name and a line break"),
        };
        self.overwrite(1, b'"');
        self.overwrite(arrows + marker.len() + line_break - 1, b' ');
        self.template(Ending::Marker(marker))
    }

    /// Scans from the start of the text to just past its ending.
    pub(super) fn template(&mut self, ending: Ending) -> Scan {
        let mut open = Vec::new();
        let quoted = ending == Ending::Quote;
        loop {
            if let Some(length) = self.marker_line(ending) {
                self.overwrite(length - 1, b' ');
                break;
            }
            let is_special = |byte: &u8| matches!(byte, b'$' | b'%' | b'\r' | b'\n' | b'"' | b'\\');
            self.overwrite(self.rest().split(is_special).next().unwrap_or_default().len(), b' ');
            match self.rest() {
                [] if ending == Ending::Input => break,
                [] if quoted => return self.refuse("this string is never closed"),
                [] => return self.refuse("the file ends inside a heredoc"),
                [b'"', ..] if quoted => break,
                [b'\n', ..] if quoted => {
                    return self.refuse("a quoted string must end on the line it starts on");
                }
                // Terraform reads no sequence of a template file after a lone carriage return.
                rest @ [b'\r', next, ..] if ending == Ending::Input && *next != b'\n' => {
                    self.overwrite(rest.len(), b' ');
                }
                [b'\\', b'"' | b'\\', ..] if quoted => self.overwrite(2, b' '),
                [b'$', b'$', b'{', ..] | [b'%', b'%', b'{', ..] => self.overwrite(3, b' '),
                [sigil @ (b'$' | b'%'), b'{', after @ ..] => {
                    let start = self.at;
                    self.at += 2 + usize::from(after.starts_with(b"~"));
                    if *sigil == b'%'
                        && let Err(refusal) = self.directive_keyword(&mut open)
                    {
                        // The cut comes before the `%{`, after which the parser would backtrack.
                        self.at = start;
                        return self.refuse(refusal.message);
                    }
                    let bracket = Bracket { at: start, closer: b'}' };
                    self.nested(|scanner| scanner.code(Layout::Free, Some(bracket)))?;
                }
                _ => self.overwrite(1, b' '),
            }
        }
        match open.last() {
            Some(Open::For) => return self.refuse("a `for` directive has no `endfor`"),
            Some(_) => return self.refuse("an `if` directive has no `endif`"),
            None if ending == Ending::Input => {}
            None => self.overwrite(1, b'"'),
        }
        Ok(())
    }

    /// The length of the line that starts here, without its break, if it ends the heredoc.
    fn marker_line(&self, ending: Ending) -> Option<usize> {
        let Ending::Marker(marker) = ending else { return None };
        let (before, rest) = self.source.split_at_checked(self.at)?;
        if !before.ends_with('\n') {
            return None;
        }
        let is_space = |letter: char| letter.is_whitespace() && letter != '\n';
        let after = rest.trim_start_matches(is_space).strip_prefix(str::from_utf8(marker).ok()?)?;
        let tail = after.trim_start_matches(is_space);
        let line = rest.get(..rest.len() - tail.len())?;
        tail.starts_with('\n').then(|| line.trim_end_matches('\r').len())
    }

    fn directive_keyword(&mut self, open: &mut Vec<Open>) -> Scan {
        let keyword = self.next_word()?;
        match (keyword, open.last_mut()) {
            (b"if", _) => open.push(Open::If),
            (b"for", _) => open.push(Open::For),
            (b"else", Some(last @ Open::If)) => *last = Open::Else,
            (b"endif", Some(Open::If | Open::Else)) | (b"endfor", Some(Open::For)) => drop(open.pop()),
            (b"else" | b"endif" | b"endfor", _) => {
                return self.refuse("this directive does not match the last one opened");
            }
            _ => return self.refuse("a directive starts with `if`, `else`, `endif`, `for` or `endfor`"),
        }
        self.at += keyword.len();
        if keyword == b"for" { self.loop_names() } else { Ok(()) }
    }
}
