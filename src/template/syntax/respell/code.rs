//! Respells what lies outside the text of templates.

use super::text::Ending;
use super::{Scan, Scanner, word};
use crate::template::syntax::parse_error::{NO_EXPRESSION, NO_ITEM, NO_SEPARATOR, ParseError};

/// What a line break means between a pair of brackets.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// It ends an attribute or a block.
    Body,
    /// It ends an entry, as a comma does.
    Object,
    /// It means nothing.
    Free,
}

#[derive(Clone, Copy)]
pub(super) struct Bracket {
    /// Where it was opened.
    pub at: usize,
    pub closer: u8,
}

/// How far the current attribute or entry has come.
#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Start,
    Key,
    Value,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Token {
    #[default]
    Operator,
    Dot,
    /// One that an expression may end with.
    Operand,
}

#[derive(Default)]
struct Item {
    stage: Stage,
    last: Token,
    /// Each `?` claims the next `:`, which therefore ends no key.
    open_conditionals: usize,
}

impl Item {
    /// What the current attribute or entry still lacks, if it cannot end here.
    fn lack(&self) -> Option<&'static str> {
        match self.stage {
            Stage::Start => None,
            _ if self.last != Token::Operand => Some(NO_EXPRESSION),
            _ if self.open_conditionals > 0 => Some("expected `:` and the second result of the conditional"),
            Stage::Key => Some("expected `=` or `:` after the key"),
            Stage::Value => None,
        }
    }
}

impl Scanner<'_> {
    /// Scans from just inside a bracket to just past its closer, or else the whole input.
    pub(super) fn code(&mut self, layout: Layout, bracket: Option<Bracket>) -> Scan {
        let closer = bracket.map(|bracket| bracket.closer);
        let mut item = Item::default();
        loop {
            self.skip_trivia()?;
            let rest = self.rest();
            match (rest.first().copied(), layout) {
                (None, _) => {
                    return match bracket {
                        None => Ok(()),
                        _ if layout != Layout::Body && item.last != Token::Operand => {
                            self.refuse(NO_EXPRESSION)
                        }
                        Some(Bracket { at, .. }) => {
                            Err(ParseError { at, message: "this bracket is never closed" })
                        }
                    };
                }
                (Some(b'\n'), Layout::Body) => {
                    if item.stage == Stage::Value {
                        self.end_item(&item)?;
                    }
                    item = Item::default();
                    self.at += 1;
                }
                (Some(b'\n' | b','), Layout::Object) if item.stage != Stage::Start => {
                    self.end_item(&std::mem::take(&mut item))?;
                    self.overwrite(1, b',');
                }
                (Some(b'\n'), _) => self.overwrite(1, b' '),
                (byte, Layout::Object) if byte == closer => {
                    self.end_item(&item)?;
                    self.overwrite(1, b']');
                    return Ok(());
                }
                (byte, _) if byte == closer => {
                    self.at += 1;
                    return Ok(());
                }
                (_, Layout::Body) if item.stage == Stage::Start && word(rest).is_empty() => {
                    return self.refuse(NO_ITEM);
                }
                _ => {
                    if item.stage == Stage::Start {
                        item.stage = Stage::Key;
                    }
                    item.last = self.token(layout, &mut item)?;
                }
            }
        }
    }

    fn end_item(&self, item: &Item) -> Scan {
        item.lack().map_or(Ok(()), |message| self.refuse(message))
    }

    /// Moves past one token, or one bracket with all it holds.
    fn token(&mut self, layout: Layout, item: &mut Item) -> Scan<Token> {
        let rest = self.rest();
        let name = word(rest);
        if !name.is_empty() {
            self.at += name.len();
            let is_keyword = item.last == Token::Operand && name == b"if";
            return Ok(if is_keyword { Token::Operator } else { Token::Operand });
        }
        match rest {
            [b'0'..=b'9', ..] => self.number(item.last),
            [b'"', ..] => {
                self.at += 1;
                self.nested(|scanner| scanner.template(Ending::Quote))?;
            }
            [b'<', b'<', ..] => self.nested(Self::heredoc)?,
            [b'(', ..] => self.bracket(Layout::Free, b')')?,
            [b'[', ..] if item.last == Token::Operand => self.bracket(Layout::Free, b']')?,
            [b'[', ..] => self.collection(Layout::Free, b']')?,
            [b'{', ..] if layout == Layout::Body && item.stage == Stage::Key => {
                self.bracket(Layout::Body, b'}')?;
            }
            [b'{', ..] => self.collection(Layout::Object, b'}')?,
            [b'*', ..] if item.last == Token::Dot => self.at += 1,
            [b'.', b'.', b'.', ..] => self.at += 3,
            [b'.', ..] => {
                self.at += 1;
                return Ok(Token::Dot);
            }
            _ => return self.operator(layout, item).map(|()| Token::Operator),
        }
        Ok(Token::Operand)
    }

    fn bracket(&mut self, layout: Layout, closer: u8) -> Scan {
        let bracket = Bracket { at: self.at, closer };
        self.at += 1;
        self.nested(|scanner| scanner.code(layout, Some(bracket)))
    }

    /// A tuple or an object, or a loop that makes one.
    fn collection(&mut self, mut layout: Layout, closer: u8) -> Scan {
        let bracket = Bracket { at: self.at, closer };
        self.at += 1;
        if self.next_word()? == b"for" {
            self.at += b"for".len();
            self.loop_names()?;
            layout = Layout::Free;
        } else {
            self.put(bracket.at, b'[');
        }
        self.nested(|scanner| scanner.code(layout, Some(bracket)))
    }

    /// Moves from just past a `for` to just past its `in`.
    pub(super) fn loop_names(&mut self) -> Scan {
        self.loop_name()?;
        if self.next_word()?.is_empty() && self.rest().starts_with(b",") {
            self.at += 1;
            self.loop_name()?;
        }
        if self.next_word()? != b"in" {
            return self.refuse("expected `in` after the names of the loop");
        }
        self.at += b"in".len();
        Ok(())
    }

    fn loop_name(&mut self) -> Scan {
        let name = self.next_word()?;
        if name.is_empty() {
            return self.refuse("expected a name for the elements of the loop");
        }
        self.at += name.len();
        Ok(())
    }

    fn operator(&mut self, layout: Layout, item: &mut Item) -> Scan {
        let ends_key = item.stage == Stage::Key;
        match self.rest() {
            [b'<', ..] if item.last != Token::Operand => return self.refuse(NO_EXPRESSION),
            [b'=' | b'!' | b'<' | b'>', b'=', ..]
            | [b'=', b'>', ..]
            | [b'&', b'&', ..]
            | [b'|', b'|', ..]
            | [b':', b':', ..] => self.at += 1,
            [b'\r', ..] => return self.refuse("a carriage return must be followed by a line feed"),
            [b'&' | b'|', ..] => return self.refuse("the logical operators are `&&` and `||`"),
            [b'!', ..] if item.last == Token::Operand => return self.refuse(NO_SEPARATOR),
            [b')' | b']' | b'}', ..] => {
                return self.refuse("this bracket does not match the last one opened");
            }
            [b',', ..] if layout == Layout::Object => return self.refuse(NO_EXPRESSION),
            [b'?', ..] => item.open_conditionals += 1,
            [b':', ..] if item.open_conditionals > 0 => item.open_conditionals -= 1,
            [b'=' | b':', ..] if ends_key && layout == Layout::Object => {
                item.stage = Stage::Value;
                self.put(self.at, b',');
            }
            [b'=', ..] if ends_key => item.stage = Stage::Value,
            _ => {}
        }
        self.at += 1;
        Ok(())
    }

    /// A number runs over digits, dots and exponents, and does not end with a dot.
    fn number(&mut self, last: Token) {
        let rest = self.rest();
        let mut seen = 0;
        let mut length = 0;
        loop {
            seen += match rest.get(seen..).unwrap_or_default() {
                [b'.', ..] => {
                    seen += 1;
                    continue;
                }
                [b'0'..=b'9', ..] => 1,
                [b'e' | b'E', b'0'..=b'9', ..] => 2,
                [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => 3,
                _ => break,
            };
            length = seen;
        }
        // The parser allows spaces before an index, but not zeros.
        if last == Token::Dot {
            self.overwrite(length - 1, b' ');
            self.overwrite(1, b'0');
        } else {
            self.overwrite(length, b'0');
        }
    }
}
