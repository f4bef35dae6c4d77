//! Notices on standard error: a long wait, and all that `--verbose` adds.
//!
//! Events name paths, programs and stacks. None may hold a value, or the arguments of a program.

use std::sync::Arc;

use tracing::Level;
use tracing_subscriber::fmt::format::debug_fn;

use crate::redact::Secrets;
use crate::report::printable;

pub(crate) fn enable(is_verbose: bool) {
    let secrets = Arc::new(Secrets::none());
    // A name can still hold a control character, or something in the form of a token.
    let safe_text = debug_fn(move |out, _, text| {
        write!(out, "driftgate: {}", printable(&secrets.scrub(&format!("{text:?}"))))
    });
    tracing_subscriber::fmt()
        .with_max_level(if is_verbose { Level::INFO } else { Level::WARN })
        .with_writer(std::io::stderr)
        .fmt_fields(safe_text)
        .without_time()
        .with_level(false)
        .with_target(false)
        // It would panic if standard error were closed.
        .log_internal_errors(false)
        .init();
}
