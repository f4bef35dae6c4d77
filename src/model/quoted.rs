//! Text as a string of HCL.

use std::fmt::{self, Write};

/// Displays in quotes, and so that nothing in it is interpolated.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for (at, c) in self.0.char_indices() {
            match c {
                '"' | '\\' | '\n' | '\r' | '\t' => write!(f, "{}", c.escape_default())?,
                '$' | '%' if self.0[at + 1..].starts_with('{') => write!(f, "{c}{c}")?,
                _ if c.is_control() || (c.is_whitespace() && c != ' ') => {
                    write!(f, "\\u{:04x}", u32::from(c))?
                }
                _ => f.write_char(c)?,
            }
        }
        f.write_char('"')
    }
}
