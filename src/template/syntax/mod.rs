//! Text to syntax tree.

mod tree;

pub use tree::*;

use crate::model::{SourceFile, Span};

/// The message never quotes the source, which may hold a secret.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    pub message: String,
    pub span: Span,
}

/// A `.tf`, `.tofu` or `.tfvars` file.
pub fn parse_native(file: &SourceFile) -> Result<Body, SyntaxError> { todo!() }

/// A `.tf.json` or `.tofu.json` file, as the tree that its native spelling would give.
pub fn parse_json_module(file: &SourceFile) -> Result<Body, SyntaxError> { todo!() }

/// A `.tfvars.json` file: attributes whose values are all literals.
pub fn parse_json_variables(file: &SourceFile) -> Result<Body, SyntaxError> { todo!() }

/// The whole text as one expression, as `--var` gives it for a collection.
pub fn parse_expression(file: &SourceFile) -> Result<Expr, SyntaxError> { todo!() }

/// The whole text as a template, as `templatefile` reads it.
pub fn parse_template(file: &SourceFile) -> Result<Expr, SyntaxError> { todo!() }
