//! Why a call failed. The service's own message is left out, since it may repeat the signed headers.

use crate::process::interrupt::Interrupted;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Settings(String),
    #[error("{0}")]
    Network(String),
    #[error("{} (HTTP {status}{details})", meaning(*status))]
    Refused {
        status: u16,
        /// The error code and the request id, each after a comma.
        details: String,
    },
    /// The service answered, but not with what was needed.
    #[error("{0}")]
    Unusable(String),
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

impl Error {
    pub fn status(&self) -> Option<u16> {
        if let Self::Refused { status, .. } = self { Some(*status) } else { None }
    }
}

fn meaning(status: u16) -> &'static str {
    match status {
        300..400 => "the service redirects where it should not; check the endpoint",
        400 => "the request was rejected, as it is when a name has passed to another object",
        401 => "the credentials were not accepted; check the keys, the token and this machine's clock",
        403 => "it is not allowed; check the IAM policy",
        404 => "it does not exist",
        409 => "another request is working on it",
        429 => "the service keeps throttling; lower DRIFTGATE_RFS_CONCURRENCY",
        500.. => "the service failed",
        _ => "the request was refused",
    }
}
