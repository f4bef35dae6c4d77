//! Turns a panic into the error of one stack, without letting its message quote the input.

use std::any::Any;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, PanicHookInfo, catch_unwind};
use std::sync::{Mutex, PoisonError};

use crate::model::{Code, Diagnostic};

/// The fixed parts of the standard library's formatted messages.
const KNOWN_PHRASES: &[&str] = &[
    "called `Result::unwrap()` on an `Err` value",
    "index out of bounds",
    "is not a char boundary",
    "is out of bounds of",
    "out of range for slice",
    "slice index starts at",
    "already borrowed",
    "already mutably borrowed",
    "assertion `left == right` failed",
    "assertion `left != right` failed",
    "internal error: entered unreachable code",
];

/// Where each message was last raised. Only the hook is told the place, and rayon may carry the panic to another
/// thread before it is caught, so the message is all that links the two.
static PLACES: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());

/// For the panic hook. Gives the place and the safe part of the message.
pub fn record_panic(panic: &PanicHookInfo<'_>) -> String {
    let message = panic.payload_as_str().unwrap_or_default().to_owned();
    let place = panic.location().map(ToString::to_string);
    if let Some(place) = &place {
        PLACES.lock().unwrap_or_else(PoisonError::into_inner).insert(message, place.clone());
    }
    describe(place.as_deref(), panic.payload())
}

/// A bug of ours or of a library in one stack must not lose the results of the others.
pub(super) fn contained<T: From<Diagnostic>>(what: &str, work: impl FnOnce() -> Result<T, Diagnostic>) -> T {
    let crashed = |payload: Box<dyn Any + Send>| {
        let literal = payload.downcast_ref::<&str>().copied();
        let message = literal.or(payload.downcast_ref::<String>().map(String::as_str)).unwrap_or_default();
        let place = PLACES.lock().unwrap_or_else(PoisonError::into_inner).get(message).cloned();
        let panic = describe(place.as_deref(), &*payload);
        let message = format!("internal error while judging {what}, {panic}; please report it");
        Err(Diagnostic::error(Code::InternalError, message, None))
    };
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(crashed).unwrap_or_else(T::from)
}

fn describe(place: Option<&str>, payload: &(dyn Any + Send)) -> String {
    format!("at {}: {}", place.unwrap_or("an unknown place"), safe_message(payload))
}

/// Masking would not do: the stack's secrets may not have been found yet, and a message may quote half of one.
/// The result is always text that was compiled in.
fn safe_message(payload: &(dyn Any + Send)) -> &'static str {
    if let Some(literal) = payload.downcast_ref::<&'static str>() {
        return literal;
    }
    let formatted = payload.downcast_ref::<String>().map_or("", String::as_str);
    let known = KNOWN_PHRASES.iter().find(|phrase| formatted.contains(**phrase));
    known.unwrap_or(&"its message is withheld, since it may quote the input")
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    use super::*;
    use crate::model::Results;

    fn error_of(work: impl FnOnce() + Send) -> String {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let results: Results = contained("app", || {
            pool.install(work);
            Ok(Results::default())
        });
        assert_eq!(results.problems[0].code, Some(Code::InternalError));
        results.problems[0].message.clone()
    }

    #[test]
    fn a_panic_on_another_thread_keeps_its_place_and_quotes_no_input() {
        let usual_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            record_panic(panic);
            usual_hook(panic);
        }));
        let secret = black_box("\u{e9}hunter2");
        let cases = [
            (error_of(|| panic!("the queue is empty")), "the queue is empty"),
            (error_of(|| _ = black_box(&secret[1..])), "is not a char boundary"),
            (error_of(|| black_box(Err::<(), _>(secret)).unwrap()), "on an `Err` value"),
            (error_of(|| panic!("{secret} is bad")), "withheld"),
            (error_of(|| std::panic::panic_any(vec![secret])), "withheld"),
        ];
        for (message, expected) in cases {
            assert!(
                message.starts_with(&format!("internal error while judging app, at {}:", file!())),
                "{message}"
            );
            assert!(message.contains(expected) && !message.contains("hunter"), "{message}");
        }
    }
}
