//! Which unknowns the rule that is running on this thread has needed.

use std::cell::RefCell;
use std::sync::Arc;

use regorus::Value as Rego;
use rustc_hash::FxHashMap;

use super::value::{Piece, TableId, UnknownId, UnknownValue};

/// A collection of this size is searched for markers once, not at each use.
const LARGE: usize = 16;
const MAX_REMEMBERED: usize = 256;

/// The unknowns that markers in an input stand for.
pub(crate) trait UnknownTable: Send + Sync {
    fn get(&self, id: UnknownId) -> Option<Arc<UnknownValue>>;
}

#[derive(Clone, Debug)]
pub(crate) struct UnknownAccess {
    pub id: UnknownId,
    pub unknown: Arc<UnknownValue>,
    /// A `not` held only because this was unknown.
    pub assumed: bool,
}

#[derive(Default)]
struct Observation {
    unknowns: Option<Arc<dyn UnknownTable>>,
    derived: Vec<Arc<UnknownValue>>,
    accesses: Vec<UnknownAccess>,
    /// The texts that the rule tried to decode as JSON, in vain.
    invalid_json: Vec<Arc<str>>,
    /// Large collections that hold no marker, by address. Keeping them keeps the addresses theirs.
    whole: FxHashMap<usize, Rego>,
}

thread_local!(static CURRENT: RefCell<Observation> = RefCell::default());

/// Runs a rule, and gives what it needed of `unknowns`.
pub(crate) fn observe<T>(
    unknowns: Arc<dyn UnknownTable>,
    run: impl FnOnce() -> T,
) -> (T, Vec<UnknownAccess>) {
    super::memo::switch_to(&unknowns);
    CURRENT.set(Observation { unknowns: Some(unknowns), ..Observation::default() });
    let result = run();
    (result, CURRENT.take().accesses)
}

pub(crate) fn lookup(id: UnknownId) -> Arc<UnknownValue> {
    let found = CURRENT.with_borrow(|current| match id.table {
        TableId::DERIVED => current.derived.get(id.position).cloned(),
        TableId::OUTSIDE => Some(Arc::new(super::outside::at(id.position))),
        _ => current.unknowns.as_ref()?.get(id),
    });
    found.unwrap_or_default()
}

pub(crate) fn make(unknown: UnknownValue) -> Rego {
    CURRENT.with_borrow_mut(|current| {
        current.derived.push(Arc::new(unknown));
        UnknownId { table: TableId::DERIVED, position: current.derived.len() - 1 }.marker()
    })
}

pub(crate) fn record(id: UnknownId) {
    let unknown = lookup(id);
    if id.table == TableId::DERIVED {
        return unknown.parts.iter().copied().for_each(record);
    }
    CURRENT.with_borrow_mut(|current| current.accesses.push(UnknownAccess { id, unknown, assumed: false }));
}

pub(crate) fn record_invalid_json(text: &Arc<str>) {
    CURRENT.with_borrow_mut(|current| current.invalid_json.push(text.clone()));
}

/// Only while a rule is observed.
pub(crate) fn take_invalid_json() -> Vec<Arc<str>> {
    CURRENT.with_borrow_mut(|current| std::mem::take(&mut current.invalid_json))
}

pub(crate) fn count() -> usize {
    CURRENT.with_borrow(|current| current.accesses.len())
}

/// A number that [`count`] gave, as a rule passes it on.
pub(crate) fn position(mark: &Rego) -> usize {
    mark.as_u64().ok().and_then(|mark| usize::try_from(mark).ok()).unwrap_or(0)
}

/// The accesses of a call, unless its values or effects are of use only to the rule that is running.
pub(super) fn repeatable_since(count: usize, values: [&Rego; 2]) -> Option<Vec<UnknownAccess>> {
    CURRENT.with_borrow(|current| {
        let mut is_own = !current.invalid_json.is_empty();
        for value in values.into_iter().filter(|_| !current.derived.is_empty()) {
            each_marker(value, &mut |id| is_own |= id.table == TableId::DERIVED);
        }
        current.accesses.get(count..).filter(|_| !is_own).map(<[_]>::to_vec)
    })
}

pub(super) fn repeat(accesses: &[UnknownAccess]) {
    CURRENT.with_borrow_mut(|current| current.accesses.extend_from_slice(accesses));
}

pub(crate) fn assume_since(count: usize) {
    CURRENT.with_borrow_mut(|current| {
        current.accesses.iter_mut().skip(count).for_each(|access| access.assumed = true)
    });
}

pub(crate) fn holds_marker(value: &Rego) -> bool {
    let (length, address) = match value {
        Rego::Set(_) if UnknownId::of(value).is_some() => return true,
        Rego::Set(items) => (items.len(), Arc::as_ptr(items).addr()),
        Rego::Array(items) => (items.len(), Arc::as_ptr(items).addr()),
        Rego::Object(entries) => (entries.len(), Arc::as_ptr(entries).addr()),
        _ => return false,
    };
    if length >= LARGE && CURRENT.with_borrow(|current| current.whole.contains_key(&address)) {
        return false;
    }
    let holds = members(value).any(holds_marker);
    if length >= LARGE && !holds {
        CURRENT.with_borrow_mut(|current| {
            if current.whole.len() == MAX_REMEMBERED {
                current.whole.clear();
            }
            current.whole.insert(address, value.clone());
        });
    }
    holds
}

/// What a collection holds directly.
pub(crate) fn members(value: &Rego) -> impl Iterator<Item = &Rego> {
    let items = if let Rego::Array(items) = value { items.as_slice() } else { &[] };
    let set = if let Rego::Set(items) = value { Some(items.iter()) } else { None };
    let entries = if let Rego::Object(entries) = value { Some(entries.values()) } else { None };
    items.iter().chain(set.into_iter().flatten()).chain(entries.into_iter().flatten())
}

/// Visits each marker at any depth.
pub(crate) fn each_marker(value: &Rego, visit: &mut impl FnMut(UnknownId)) {
    match UnknownId::of(value) {
        Some(id) => visit(id),
        None => members(value).for_each(|member| each_marker(member, visit)),
    }
}

/// The value with each unknown replaced by its known text, and `(unknown)` for the rest. Only while a rule is observed.
pub(crate) fn rendered(value: &Rego) -> Rego {
    let text = |piece: &Piece| {
        if let Piece::Known(text) = piece { text.to_string() } else { "(unknown)".to_owned() }
    };
    replaced(value, &|id| lookup(id).pieces.iter().map(text).collect::<String>().into())
}

pub(crate) fn replaced(value: &Rego, replace: &impl Fn(UnknownId) -> Rego) -> Rego {
    let inner = |item| replaced(item, replace);
    match (value, UnknownId::of(value)) {
        (_, Some(id)) => replace(id),
        (Rego::Array(items), _) => items.iter().map(inner).collect::<Vec<_>>().into(),
        (Rego::Set(items), _) => items.iter().map(inner).collect::<std::collections::BTreeSet<_>>().into(),
        (Rego::Object(entries), _) => entries
            .iter()
            .map(|(key, item)| (key.clone(), inner(item)))
            .collect::<std::collections::BTreeMap<_, _>>()
            .into(),
        _ => value.clone(),
    }
}
