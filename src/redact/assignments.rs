//! Finds secrets by the names that they are assigned to, in HCL, JSON, YAML, INI or shell text.

use std::ops::Range;

use super::names::Name;
use super::plain::{is_distinct, is_plain, is_setting};
use super::scripts;
use super::words::Hint;

/// At most this much of a name or value is examined, so that the time stays linear.
const MAX_PEEK: usize = 256;

const SECRET_DIRECTIVES: [&str; 4] = ["Authorization", "bindpw", "masterauth", "requirepass"];

pub(crate) fn peek(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_PEEK)]
}

pub(crate) fn tail(text: &str) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(MAX_PEEK))..]
}

/// The word that ends a text, without the quotes around it.
pub(crate) fn last_name(text: &str) -> &str {
    let text = tail(text).trim_end().trim_end_matches(['"', '\'', '\\']);
    text.rsplit(|c: char| !c.is_alphanumeric() && c != '_' && c != '-').next().unwrap_or("")
}

/// The same with dots, as in `fs.s3a.secret.key`.
fn property_name(text: &str) -> &str {
    tail(text).rsplit(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '-' | '.')).next().unwrap_or("")
}

/// The end of the string whose content starts at `start`: its closing quote, or the end of the text.
pub(crate) fn string_end(text: &str, start: usize, quote: u8) -> usize {
    let mut escaped = false;
    let closes = |byte: u8| {
        let closes = byte == quote && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    text.bytes().skip(start).position(closes).map_or(text.len(), |length| start + length)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Quoted(u8),
    /// `NAME=value`.
    Tight,
    /// `name: value`, which could also be ordinary prose.
    Loose,
    Collection,
}

/// What follows an `=` or a `:`.
#[derive(Clone, Copy)]
struct Assigned<'a> {
    text: &'a str,
    start: usize,
    form: Form,
}

impl<'a> Assigned<'a> {
    fn after(text: &'a str, at: usize) -> Option<Self> {
        let value = text[at + 1..].trim_start_matches([' ', '\t', '\\']);
        let start = text.len() - value.len();
        let (start, form) = match (text.as_bytes()[at], value.bytes().next()?) {
            (_, quote @ (b'"' | b'\'')) => (start + 1, Form::Quoted(quote)),
            (b'=', _) if start == at + 1 => (start, Form::Tight),
            (_, b'[' | b'{') => (start, Form::Collection),
            (b':', _) if start > at + 1 => (start, Form::Loose),
            // With spaces around the `=`, an unquoted value is an expression.
            _ => return None,
        };
        Some(Self { text, start, form })
    }

    fn ends_at(self, c: char) -> bool {
        matches!(c, '"' | '\'' | '\n' | '\r') || (self.form == Form::Tight && matches!(c, ' ' | '&' | ';'))
    }

    /// The start of the value, which is enough to tell whether it is a secret.
    fn opening(self) -> &'a str {
        let ends =
            |c| self.ends_at(c) || c == '\\' || (self.form == Form::Loose && matches!(c, ' ' | ',' | ';'));
        peek(&self.text[self.start..]).split(ends).next().unwrap_or("")
    }

    fn range(self) -> Range<usize> {
        let rest = &self.text[self.start..];
        self.start..match self.form {
            Form::Quoted(quote) => string_end(self.text, self.start, quote),
            _ => self.start + rest.find(|c| self.ends_at(c)).unwrap_or(rest.len()),
        }
    }

    fn is_secret_under(self, name: &str) -> bool {
        let opening = self.opening();
        let is_prose = || is_plain(opening) || is_setting(opening) || opening.contains(['`', '(', '[', '.']);
        Name::new(name).makes_secret(opening) && !(self.form == Form::Loose && is_prose())
    }

    /// Adds the ranges of the strings in a collection, apart from its keys. Returns where the collection ends.
    fn add_strings(self, is_secret: impl Fn(&str) -> bool, ranges: &mut Vec<Range<usize>>) -> usize {
        let text = self.text;
        let mut at = self.start;
        let mut depth = 0;
        while let Some(byte) = text.as_bytes().get(at) {
            at += 1;
            match byte {
                b'[' | b'{' => depth += 1,
                b']' | b'}' if depth == 1 => break,
                b']' | b'}' => depth -= 1,
                b'"' => {
                    let string = at..string_end(text, at, b'"');
                    at = string.end + 1;
                    let is_key = text.get(at..).is_some_and(|rest| rest.trim_start().starts_with([':', '=']));
                    ranges.extend((!is_key && is_secret(&text[string.clone()])).then_some(string));
                }
                _ => {}
            }
        }
        at
    }
}

/// The values in `password = "..."`, `"token": "..."`, `API_KEY=...` and `{name = "DB_PASSWORD", value = "..."}`.
pub(crate) fn assigned_secrets(text: &str) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut done = 0;
    let mut scripts_done = 0;
    let mut label: Option<&str> = None;
    let mut value: Option<Assigned<'_>> = None;
    let is_manifest = is_secret_manifest(text);
    for at in memchr::memchr3_iter(b'=', b':', b'}', text.as_bytes()) {
        if at < done {
            continue;
        }
        if text.as_bytes()[at] == b'}' {
            (label, value) = (None, None);
            continue;
        }
        let Some(assigned) = Assigned::after(text, at) else { continue };
        let key = last_name(&text[..at]);
        let name = Name::new(key);
        if assigned.form == Form::Collection {
            if is_manifest && matches!(key, "data" | "stringData") {
                done = assigned.add_strings(|_| true, &mut ranges);
            } else if name.is_secret {
                done = assigned.add_strings(|text| Hint::Weak.applies_to(text), &mut ranges);
            } else if name.is_carrier() {
                done = assigned.add_strings(|text| name.carries_secret(text), &mut ranges);
            } else if name.is_script && text[assigned.start..].starts_with('[') && at >= scripts_done {
                let mut commands = Vec::new();
                scripts_done = assigned.add_strings(|_| true, &mut commands);
                ranges.extend(commands.into_iter().flat_map(|command| script_arguments(text, command)));
            }
            continue;
        }
        if name.is_script && matches!(assigned.form, Form::Quoted(_)) && at >= scripts_done {
            let script = assigned.range();
            scripts_done = script.end;
            ranges.extend(script_arguments(text, script));
        }
        let is_property =
            || assigned.form == Form::Tight && assigned.is_secret_under(property_name(&text[..at]));
        let mut secret = (assigned.is_secret_under(key) || is_property()).then_some(assigned);
        if secret.is_none() && name.is_label {
            label = Some(assigned.opening());
        } else if secret.is_none() && name.is_value {
            value = Some(assigned);
        }
        if let (Some(own_label), Some(own_value)) = (label, value) {
            secret = Name::new(own_label).makes_secret(own_value.opening()).then_some(own_value);
            (label, value) = (None, None);
        }
        if let Some(range) = secret.map(Assigned::range) {
            done = range.end;
            ranges.push(range);
        }
    }
    ranges
}

/// The defaults in Terragrunt's `get_env("DB_PASSWORD", "...")` and `password = get_env("PW", "...")`.
pub(crate) fn environment_defaults(text: &str) -> impl Iterator<Item = Range<usize>> {
    const CALL: &str = "get_env(";
    text.match_indices(CALL).filter_map(|(at, _)| {
        let arguments = peek(&text[at + CALL.len()..]);
        let (variable, rest) = arguments.split_once(',').filter(|(first, _)| !first.contains(')'))?;
        let start = at + CALL.len() + arguments.len() - rest.trim_start().strip_prefix('"')?.len();
        let assigned = text[..at].trim_end().strip_suffix('=').map_or("", last_name);
        let default = Assigned { text, start, form: Form::Quoted(b'"') };
        [last_name(variable), assigned]
            .into_iter()
            .any(|name| default.is_secret_under(name))
            .then(|| default.range())
    })
}

fn script_arguments(text: &str, script: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let within = scripts::arguments(&text[script.clone()]);
    within.into_iter().map(move |range| script.start + range.start..script.start + range.end)
}

fn is_secret_manifest(text: &str) -> bool {
    text.contains("Secret")
        && ["kind: Secret", "\"kind\":\"Secret\"", "\"kind\": \"Secret\""]
            .iter()
            .any(|kind| text.contains(kind))
}

/// In a text of several lines: the unquoted values of YAML and INI settings, and what YAML nests under a secret.
pub(crate) fn secret_lines(text: &str) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut start = 0;
    // In a line of source, the line breaks of such a text are written as `\n`.
    let Some(line_break) = ["\n", "\\n"].into_iter().find(|it| text.contains(it)) else { return ranges };
    let is_manifest = is_secret_manifest(text);
    // The indentation of the line that opened a secret block, and whether that block is a mapping.
    let mut block: Option<(usize, bool)> = None;
    for line in text.split(line_break) {
        let content = line.trim();
        let end = start + line.trim_end().len();
        let indentation = line.len() - line.trim_start().len();
        start += line.len() + line_break.len();
        block = block.filter(|(outer, _)| content.is_empty() || indentation > *outer);
        let setting = content.split_once([':', '=']).map(|(name, value)| {
            (name.trim().trim_start_matches("- ").trim_matches('"'), value.trim_start())
        });
        match (block, setting) {
            (Some((_, true)), _) => {
                ranges.push(end - content.split_once(": ").map_or(content, |(_, value)| value).len()..end)
            }
            (Some(_), _) => ranges.push(end - content.len()..end),
            (None, Some(("data" | "stringData", ""))) if is_manifest => block = Some((indentation, true)),
            (None, Some((name, value))) if !name.contains(' ') && Name::new(name).makes_secret(value) => {
                if matches!(value, "|" | "|-" | "|+" | ">" | ">-" | ">+") {
                    block = Some((indentation, false));
                }
                ranges.extend((!value.starts_with(['"', '\'', '{', '['])).then(|| end - value.len()..end));
            }
            _ => {}
        }
    }
    ranges.retain(|range| !range.is_empty());
    ranges
}

/// The values in `db.password = ...` on one line, and in `requirepass ...`, `login a password ...` and
/// `Authorization "Token ..."`. Prose has such words too, so the value must look like a secret.
pub(crate) fn directives(text: &str) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let names_secret = |piece: &str| {
        let name = property_name(piece.trim_end().rsplit("\\n").next().unwrap_or(""));
        Name::new(name).is_secret || SECRET_DIRECTIVES.contains(&name)
    };
    let mut before = None;
    let mut start = 0;
    for piece in text.split_inclusive([' ', '\t', '\n']) {
        // In a line of source, the text is inside a string, and other strings may touch it.
        let quotes = ['"', '\'', '\\'];
        let word = piece.trim_start_matches(quotes).split(quotes).next().unwrap_or("");
        let word = word.trim_end().trim_end_matches([';', ',']);
        let has_digit = word.bytes().any(|byte| byte.is_ascii_digit());
        let may_be_secret = has_digit && !word.contains(['(', '[', '{', '`', '.', ':']) && is_distinct(word);
        if may_be_secret && before.is_some_and(names_secret) {
            ranges.extend(piece.find(word).map(|at| start + at..start + at + word.len()));
        }
        if !matches!(piece.trim(), "" | "=") {
            before = Some(piece);
        }
        before = before.filter(|_| !piece.ends_with('\n'));
        start += piece.len();
    }
    ranges
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Vec<&str> {
        assigned_secrets(text).into_iter().map(|range| &text[range]).collect()
    }

    #[test]
    fn assigned_values_are_found_in_hcl_json_and_shell() {
        assert_eq!(found(r#"{ password = "a\"b", user = "c" }"#), [r#"a\"b"#]);
        assert_eq!(found(r#"{"token": "密钥"}"#), ["密钥"]);
        assert_eq!(found("export API_KEY=abc def"), ["abc"]);
        assert_eq!(found(r#"[{"value":"a","name":"TOKEN"},{"name":"HOST","value":"b"}]"#), ["a"]);
        assert!(found("password = var.password").is_empty());
        assert!(found("aws_x.db_password: must be rotated").is_empty());
        assert!(found("arn:aws:secretsmanager:eu-west-1:1:secret:name").is_empty());
    }
}
