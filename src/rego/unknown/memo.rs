//! The latest results of some library functions, each with the unknowns that it needed.
//!
//! The rules for one resource run one after another on a thread and start with the same calls, and the rules of one
//! firewall all search the same list. Only `flatten` writes calls of these functions.

use std::cell::RefCell;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Weak};

use regorus::Value as Rego;
use rustc_hash::{FxHashMap, FxHasher};

use super::access::{self, UnknownAccess, UnknownTable};

const MAX_BUCKETS: usize = 1024;
const MAX_CALLS_IN_BUCKET: usize = 32;

struct Call {
    /// The function's number, and all that it reads.
    key: Rego,
    result: Rego,
    accesses: Vec<UnknownAccess>,
}

#[derive(Default)]
struct Memo {
    /// What the markers in the calls stand for.
    unknowns: Option<Weak<dyn UnknownTable>>,
    /// The call that was last used is first.
    buckets: FxHashMap<u64, Vec<Call>>,
}

thread_local!(static MEMO: RefCell<Memo> = RefCell::default());

/// Forgets the calls on another stack.
pub(super) fn switch_to(unknowns: &Arc<dyn UnknownTable>) {
    let unknowns = Arc::downgrade(unknowns);
    MEMO.with_borrow_mut(|memo| {
        if !memo.unknowns.as_ref().is_some_and(|own| own.ptr_eq(&unknowns)) {
            *memo = Memo { unknowns: Some(unknowns), ..Memo::default() };
        }
    });
}

/// Undefined unless the call is remembered. Its unknowns are then needed again.
pub(crate) fn recall(key: &Rego) -> Rego {
    MEMO.with_borrow_mut(|memo| {
        let calls = memo.buckets.get_mut(&bucket(key))?;
        // `==` does not look inside a collection that both share.
        let at = calls.iter().position(|call| call.key == *key)?;
        calls[..=at].rotate_right(1);
        let call = &calls[0];
        access::repeat(&call.accesses);
        Some(call.result.clone())
    })
    .unwrap_or(Rego::Undefined)
}

/// Gives the result back. `mark` is the number of recorded accesses before the call.
pub(crate) fn remember(key: &Rego, mark: &Rego, result: &Rego) -> Rego {
    if let Some(accesses) = access::repeatable_since(access::position(mark), [key, result]) {
        MEMO.with_borrow_mut(|memo| {
            if memo.buckets.len() == MAX_BUCKETS {
                memo.buckets.clear();
            }
            let calls = memo.buckets.entry(bucket(key)).or_default();
            calls.truncate(MAX_CALLS_IN_BUCKET - 1);
            calls.insert(0, Call { key: key.clone(), result: result.clone(), accesses });
        });
    }
    result.clone()
}

/// Leaves out collections, which may be large.
fn bucket(key: &Rego) -> u64 {
    let mut hasher = FxHasher::default();
    for part in access::members(key) {
        match part {
            Rego::String(text) => text.hash(&mut hasher),
            Rego::Number(number) => number.as_u64().hash(&mut hasher),
            _ => {}
        }
    }
    hasher.finish()
}
