//! Syntax errors in the native syntax. The messages never quote the source, which may hold a secret.

pub(super) const NO_EXPRESSION: &str = "expected an expression";
pub(super) const NO_ITEM: &str = "expected an attribute or a block";
pub(super) const NO_SEPARATOR: &str = "expected an operator, a separator or a closing bracket";
pub(super) const REPEATED_ATTRIBUTE: &str = "this attribute is already set";
pub(super) const BAD_NUMBER: &str = "this number is malformed or out of range";
pub(super) const TOO_DEEP: &str = "blocks and expressions may be nested 64 levels deep at most";

#[derive(Clone, Copy, Debug)]
pub(super) struct ParseError {
    /// A byte offset in the text that was parsed.
    pub at: usize,
    pub message: &'static str,
}

/// The start of a message of the parser, and ours for it. The first match counts.
const MESSAGES: &[(&str, &str)] = &[
    ("invalid nesting depth", TOO_DEEP),
    ("invalid binary operation", "an expression may chain 128 operators at most"),
    ("invalid expression", NO_EXPRESSION),
    ("invalid traversal operator", "expected a name, an index or `*` after the dot"),
    ("invalid attribute; expected unique", REPEATED_ATTRIBUTE),
    ("invalid attribute", "a block on one line may hold only one attribute"),
    ("invalid structure", "expected `=` for an attribute, or labels and `{` for a block"),
    ("invalid block body", "expected an attribute, a block or `}`, on a line of its own"),
    ("expected newline", "expected the end of the line"),
    ("expected identifier", "expected a name"),
    ("expected `{`", "expected `{` after the labels of the block, which must be plain text"),
    ("expected `(`", "expected `(` after the name of the function"),
    ("expected `:`", "expected `:`"),
    ("expected `=>`", "expected `=>` between the key and the value"),
    ("expected `", NO_SEPARATOR),
];

impl From<hcl::edit::parser::Error> for ParseError {
    fn from(error: hcl::edit::parser::Error) -> Self {
        let known = MESSAGES.iter().find(|(start, _)| error.message().starts_with(start));
        let message = known.map_or("this text is not valid here", |(_, message)| message);
        Self { at: error.location().offset(), message }
    }
}
