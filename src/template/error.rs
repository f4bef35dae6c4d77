//! Why an expression has no value.

use crate::model::convert::Mismatch;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// Terraform would fail too, so `try` and `can` catch it.
    #[error("{0}")]
    Invalid(String),
    /// Terraform may well succeed, but we will not or cannot, as for a file outside the project.
    /// The value is unknown, even under `try`.
    #[error("{0}")]
    Refused(String),
    /// A limit was passed, which ends the stack's evaluation.
    #[error("{0}")]
    Limit(String),
}

impl Error {
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::Invalid(message.into())
    }
}

impl From<Mismatch> for Error {
    fn from(mismatch: Mismatch) -> Self {
        Self::Invalid(mismatch.0)
    }
}
