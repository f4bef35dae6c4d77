//! Text to syntax tree.

mod comments;
mod constant;
mod descendants;
mod encoding;
mod json;
mod native;
mod parse_error;
mod references;
mod respell;
#[cfg(test)]
mod tests;
mod tree;

pub use comments::{UNIT_BLOCK, comment_ranges, comments, terragrunt_comments};
pub use encoding::with_foreign_comments;
pub(super) use json::parse_tree as parse_json_tree;
pub use references::References;
pub use tree::*;

use self::native::Native;
use crate::model::{SourceFile, Span};

/// The message never quotes the source, which may hold a secret.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    pub message: String,
    pub span: Span,
}

/// A module's file, in the syntax that its name gives.
pub fn parse_module(file: &SourceFile) -> Result<Body, SyntaxError> {
    if file.path.ends_with(".json") { parse_json_module(file) } else { parse_native(file) }
}

/// A `.tf`, `.tofu` or `.tfvars` file.
pub fn parse_native(file: &SourceFile) -> Result<Body, SyntaxError> {
    Native::file(file).parse_body()
}

/// A `.tf.json` or `.tofu.json` file, as the tree that its native spelling would give.
pub fn parse_json_module(file: &SourceFile) -> Result<Body, SyntaxError> {
    json::parse_module(file)
}

/// A `terragrunt.hcl.json` file, as the tree that its native spelling would give.
pub fn parse_json_terragrunt(file: &SourceFile) -> Result<Body, SyntaxError> {
    json::parse_terragrunt(file)
}

/// A `.tfvars.json` file: attributes whose values are all literals.
pub fn parse_json_variables(file: &SourceFile) -> Result<Body, SyntaxError> {
    json::parse_variables(file)
}

/// The whole text as one expression, as `--var` gives it for a collection.
pub fn parse_expression(file: &SourceFile) -> Result<Expr, SyntaxError> {
    Native::file(file).parse_expression()
}

/// The whole text as a template, as `templatefile` reads it.
pub fn parse_template(file: &SourceFile) -> Result<Expr, SyntaxError> {
    Native::file(file).parse_template()
}

/// The parsers bound their depth, but a caller deep in an evaluation may not have that much stack left.
fn with_stack<T>(parse: impl FnOnce() -> T) -> T {
    const NEEDED: usize = 1 << 20;
    stacker::maybe_grow(NEEDED, 4 * NEEDED, parse)
}

/// Whether a name looks like that of a function or resource type. Warnings quote only such names, since any
/// other may be a secret.
pub fn is_snake_case(name: &str) -> bool {
    name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || matches!(byte, b'_' | b':'))
}
