//! The built-in functions, apart from `try` and `can`, which need their arguments unevaluated.

use super::error::Error;
use super::files::Files;
use crate::model::Value;

/// What a function may ask of the evaluation that calls it.
pub trait Host {
    fn files(&self) -> &Files;

    /// Evaluates `text` as a template whose only names are the attributes of `variables`.
    /// `name` is for messages.
    fn render(&self, name: &str, text: &str, variables: &Value) -> Result<Value, Error>;
}

/// `name` is as written, such as `upper`, `core::upper` or `provider::aws::arn_parse`.
pub fn call(name: &str, arguments: Vec<Value>, host: &dyn Host) -> Result<Value, Error> { todo!() }

/// As `jsonencode`: an unknown of shape `Encoded` when `value` is not wholly known.
pub fn json_encode(value: &Value) -> Result<Value, Error> { todo!() }

/// As `jsondecode` on known text.
pub fn json_decode(text: &str) -> Result<Value, Error> { todo!() }

/// Terraform keeps every string in Unicode normal form C.
pub fn normalised(text: Value) -> Value { todo!() }
