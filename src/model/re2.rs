//! Translates Go's regular expressions for the `regex` crate. The two differ in that Go's `\d`, `\s`, `\w` and
//! `\b` are ASCII, and in which characters are literal where.

const MAX_REPEATS: u32 = 1000;

pub struct Translation {
    pub pattern: String,
    /// For each capture group, its name or nothing. Go allows names that the crate does not.
    pub names: Vec<String>,
}

/// `None` if Go would refuse the pattern. Faults that the crate finds too are left to it.
pub fn translate(mut rest: &str) -> Option<Translation> {
    let mut pattern = String::new();
    let mut names = Vec::new();
    let mut follows_repeat = false;
    while !rest.is_empty() {
        if let Some(repeat) = take_repeat(&mut rest) {
            let is_too_many = |bound: &str| {
                !bound.is_empty() && !bound.parse().is_ok_and(|times: u32| times <= MAX_REPEATS)
            };
            if follows_repeat || repeat.split(|character: char| !character.is_ascii_digit()).any(is_too_many)
            {
                return None;
            }
            pattern.push_str(repeat);
            follows_repeat = true;
            continue;
        }
        follows_repeat = false;
        if take(&mut rest, "\\Q") {
            let (quoted, after) = rest.split_once("\\E").unwrap_or((rest, ""));
            pattern.push_str(&regex::escape(quoted));
            rest = after;
        } else if let Some(assertion) = take_assertion(&mut rest) {
            pattern.push_str(assertion);
        } else if let Some(class) = take_named_class(&mut rest) {
            pattern.push_str(&class);
        } else if take(&mut rest, "[") {
            translate_class(&mut rest, &mut pattern)?;
        } else if take(&mut rest, "(?P<") || take(&mut rest, "(?<") {
            let name = take_while(&mut rest, is_word);
            if name.is_empty() || !take(&mut rest, ">") {
                return None;
            }
            names.push(name.into());
            pattern.push('(');
        } else if take(&mut rest, "(?") {
            let flags = take_while(&mut rest, |flag| "imsU-".contains(flag));
            let end = take_character(&mut rest).filter(|end| matches!(end, ':' | ')'))?;
            pattern.push_str(&format!("(?{flags}{end}"));
        } else if rest.starts_with(['(', ')', '|', '.', '^', '$']) {
            names.extend(rest.starts_with('(').then(String::new));
            pattern.push(take_character(&mut rest)?);
        } else {
            push_literal(take_literal(&mut rest)?, &mut pattern);
        }
    }
    Some(Translation { pattern, names })
}

pub fn is_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

pub fn take_while<'a>(rest: &mut &'a str, is_wanted: impl Fn(char) -> bool) -> &'a str {
    let (taken, left) = rest.split_at(rest.find(|character| !is_wanted(character)).unwrap_or(rest.len()));
    *rest = left;
    taken
}

fn take(rest: &mut &str, prefix: &str) -> bool {
    rest.strip_prefix(prefix).map(|after| *rest = after).is_some()
}

fn take_character(rest: &mut &str) -> Option<char> {
    let first = rest.chars().next()?;
    *rest = &rest[first.len_utf8()..];
    Some(first)
}

/// A brace that does not open a count is a literal.
fn take_repeat<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let mut after = *rest;
    let take_bound = |after: &mut &str| {
        let digits = take_while(after, |digit| digit.is_ascii_digit());
        digits == "0" || digits.starts_with(|first| first != '0')
    };
    let is_repeat = match take_character(&mut after)? {
        '*' | '+' | '?' => true,
        '{' => {
            take_bound(&mut after)
                && (!take(&mut after, ",") || after.starts_with('}') || take_bound(&mut after))
                && take(&mut after, "}")
        }
        _ => false,
    };
    take(&mut after, "?");
    let repeat = &rest[..rest.len() - after.len()];
    is_repeat.then(|| *rest = after).map(|()| repeat)
}

fn take_assertion(rest: &mut &str) -> Option<&'static str> {
    let spellings = [(r"\A", r"\A"), (r"\z", r"\z"), (r"\b", r"(?-u:\b)"), (r"\B", r"(?-u:\B)")];
    spellings.into_iter().find(|(go, _)| take(rest, go)).map(|(_, ours)| ours)
}

/// Such as `\d` or `\p{Greek}`. The result may also stand inside a class.
fn take_named_class(rest: &mut &str) -> Option<String> {
    let mut after = rest.strip_prefix('\\')?;
    let letter = take_character(&mut after)?;
    let mut is_negated = letter.is_ascii_uppercase();
    let members = match letter.to_ascii_lowercase() {
        'd' => "0-9".into(),
        's' => r"\t\n\f\r ".into(),
        'w' => "0-9A-Za-z_".into(),
        'p' if take(&mut after, "{") => {
            is_negated ^= take(&mut after, "^");
            let name = take_while(&mut after, is_word);
            take(&mut after, "}").then(|| format!(r"\p{{{name}}}"))?
        }
        'p' => format!(r"\p{}", take_character(&mut after).filter(char::is_ascii_alphabetic)?),
        _ => return None,
    };
    *rest = after;
    Some(format!("[{}{members}]", if is_negated { "^" } else { "" }))
}

/// From just after the opening bracket.
fn translate_class(rest: &mut &str, pattern: &mut String) -> Option<()> {
    pattern.push_str(if take(rest, "^") { "[^" } else { "[" });
    loop {
        if let Some(name) = take_posix_class(rest) {
            const NAMES: &str =
                "alnum alpha ascii blank cntrl digit graph lower print punct space upper word xdigit";
            NAMES.split(' ').find(|known| *known == name.strip_prefix('^').unwrap_or(name))?;
            pattern.push_str(&format!("[:{name}:]"));
        } else if let Some(class) = take_named_class(rest) {
            pattern.push_str(&class);
        } else {
            push_literal(take_literal(rest)?, pattern);
            if !rest.starts_with("-]") && take(rest, "-") {
                pattern.push('-');
                push_literal(take_literal(rest)?, pattern);
            }
        }
        if take(rest, "]") {
            pattern.push(']');
            return Some(());
        }
    }
}

fn take_posix_class<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let mut after = rest.strip_prefix("[:")?;
    let name = take_while(&mut after, |letter| is_word(letter) || letter == '^');
    *rest = after.strip_prefix(":]")?;
    Some(name)
}

/// One character, escaped or not.
fn take_literal(rest: &mut &str) -> Option<char> {
    if !take(rest, "\\") {
        return take_character(rest);
    }
    let code = |digits: &str, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    let octal_length = rest.chars().take(3).take_while(|digit| digit.is_digit(8)).count();
    // One digit other than zero would be a back reference.
    if octal_length > 1 || rest.starts_with('0') {
        let (digits, after) = rest.split_at(octal_length);
        *rest = after;
        return code(digits, 8);
    }
    match take_character(rest)? {
        'x' if take(rest, "{") => {
            code(take_while(rest, |digit| digit.is_ascii_hexdigit()), 16).filter(|_| take(rest, "}"))
        }
        'x' => char::from_u32(take_character(rest)?.to_digit(16)? * 16 + take_character(rest)?.to_digit(16)?),
        'a' => Some('\x07'),
        'f' => Some('\x0c'),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'v' => Some('\x0b'),
        other => (other.is_ascii() && !other.is_ascii_alphanumeric()).then_some(other),
    }
}

fn push_literal(character: char, pattern: &mut String) {
    if character.is_ascii_punctuation() {
        pattern.push_str(&format!(r"\x{:02x}", u32::from(character)));
    } else {
        pattern.push(character);
    }
}
