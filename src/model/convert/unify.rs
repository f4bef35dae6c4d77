//! Which types convert to which, and the type that several have in common.

use std::cmp::Ordering;

use crate::model::{Field, Type};

/// The type that all of these convert to, as for the arms of a conditional.
pub fn unify(types: &[Type]) -> Option<Type> {
    common(types)
}

pub(super) fn common<'a>(types: impl IntoIterator<Item = &'a Type>) -> Option<Type> {
    let mut types: Vec<&Type> = types.into_iter().collect();
    types.dedup();
    if let [] | [_] = types[..] {
        return types.first().copied().cloned();
    }
    let count = |is_kind: fn(&Type) -> bool| types.iter().filter(|ty| is_kind(ty)).count();
    let untyped = count(|ty| matches!(ty, Type::Any));
    let typed = types.len() - untyped;
    let maps = count(|ty| matches!(ty, Type::Map(_)));
    let objects = count(|ty| matches!(ty, Type::Object(_)));
    let lists = count(|ty| matches!(ty, Type::List(_)));
    let tuples = count(|ty| matches!(ty, Type::Tuple(_)));
    let sets = count(|ty| matches!(ty, Type::Set(_)));
    if [maps, objects, lists, tuples, sets].contains(&typed) {
        return match types[0] {
            _ if untyped > 0 => Some(Type::Any),
            Type::Map(_) => as_collection(&types, Type::map),
            Type::List(_) => as_collection(&types, Type::list),
            Type::Set(_) => as_collection(&types, Type::set),
            _ => as_structure(&types),
        };
    }
    let mixed = match typed {
        _ if untyped > 0 => None,
        _ if maps + objects == typed => as_mixed_collection(&types, Type::map),
        _ if lists + tuples == typed => as_mixed_collection(&types, Type::list),
        _ => None,
    };
    if objects > 0 && tuples > 0 { None } else { mixed.or_else(|| most_general(&types)) }
}

fn as_collection(types: &[&Type], collection: fn(Type) -> Type) -> Option<Type> {
    let unified = collection(common(types.iter().flat_map(|ty| ty.inner()))?);
    types.iter().all(|ty| converts(ty, &unified)).then_some(unified)
}

/// The tuples or objects become one collection first, which then meets the lists or maps.
fn as_mixed_collection(types: &[&Type], collection: fn(Type) -> Type) -> Option<Type> {
    let (mut collections, structures): (Vec<&Type>, Vec<&Type>) =
        types.iter().partition(|ty| ty.element().is_some());
    let merged = as_collection(&structures, collection)?;
    collections.push(&merged);
    as_collection(&collections, collection)
}

/// All are tuples, or all are objects.
fn as_structure(types: &[&Type]) -> Option<Type> {
    let collection = if matches!(types[0], Type::Tuple(_)) { Type::list } else { Type::map };
    if !types.iter().all(|ty| has_same_members(ty, types[0])) {
        return as_collection(types, collection);
    }
    let mut rows: Vec<_> = types.iter().map(|ty| ty.inner()).collect();
    let columns = types[0].inner().map(|_| common(rows.iter_mut().filter_map(Iterator::next)));
    let columns: Vec<Type> = columns.collect::<Option<_>>()?;
    let unified = match types[0] {
        Type::Object(fields) => Type::Object(
            fields.iter().zip(columns).map(|(field, ty)| Field::required(field.name.clone(), ty)).collect(),
        ),
        _ => Type::Tuple(columns.into()),
    };
    if types.iter().all(|ty| converts(ty, &unified)) {
        Some(unified)
    } else {
        as_collection(types, collection)
    }
}

fn has_same_members(a: &Type, b: &Type) -> bool {
    match (a, b) {
        (Type::Tuple(a), Type::Tuple(b)) => a.len() == b.len(),
        (Type::Object(a), Type::Object(b)) => {
            a.iter().map(|field| &field.name).eq(b.iter().map(|field| &field.name))
        }
        _ => false,
    }
}

/// The most general of the types themselves that all the others convert to.
fn most_general(types: &[&Type]) -> Option<Type> {
    // Enough for any real mixture, and it keeps the time linear.
    const MAX_CANDIDATES: usize = 32;
    let mut candidates: Vec<&Type> = Vec::new();
    for ty in types {
        if (candidates.len() < MAX_CANDIDATES || ty.element().is_some() || ty.inner().next().is_none())
            && candidates.len() < 2 * MAX_CANDIDATES
            && !candidates.contains(ty)
        {
            candidates.push(ty);
        }
    }
    while !candidates.is_empty() {
        let is_outdone = |ty: &Type| candidates.iter().any(|other| generality(other, ty).is_gt());
        let (later, best): (Vec<&Type>, Vec<&Type>) = candidates.iter().partition(|ty| is_outdone(ty));
        if let Some(found) = best.iter().find(|wanted| types.iter().all(|ty| converts(ty, wanted))) {
            return Some((*found).clone());
        }
        candidates = if best.is_empty() { Vec::new() } else { later };
    }
    None
}

/// `Greater` when `a` is the better one to convert to; `Equal` when neither is.
fn generality(a: &Type, b: &Type) -> Ordering {
    let family_and_rank = |ty: &Type| match ty {
        Type::Any | Type::Bool | Type::Number => (0, 0),
        Type::String => (0, 1),
        Type::Set(_) => (1, 0),
        Type::Tuple(_) => (1, 1),
        Type::List(_) => (1, 2),
        Type::Object(_) => (2, 0),
        Type::Map(_) => (2, 1),
    };
    let ((family_a, rank_a), (family_b, rank_b)) = (family_and_rank(a), family_and_rank(b));
    match (a, b) {
        (Type::Any, _) | (_, Type::Any) => (*a != Type::Any).cmp(&(*b != Type::Any)),
        _ if family_a != family_b => Ordering::Equal,
        _ if rank_a != rank_b => i32::cmp(&rank_a, &rank_b),
        _ if a.element().is_none() && !has_same_members(a, b) => Ordering::Equal,
        _ => {
            let mut votes =
                a.inner().zip(b.inner()).map(|(a, b)| generality(a, b)).filter(|vote| vote.is_ne());
            votes.next().filter(|first| votes.all(|vote| vote == *first)).unwrap_or(Ordering::Equal)
        }
    }
}

/// Whether some value of the one type converts to the other.
pub(super) fn converts(from: &Type, to: &Type) -> bool {
    match (from, to) {
        (Type::Any, _) | (_, Type::Any) => true,
        (Type::String, other) | (other, Type::String) => other.is_primitive(),
        (Type::List(from) | Type::Set(from), Type::List(to) | Type::Set(to))
        | (Type::Map(from), Type::Map(to)) => converts(from, to),
        (Type::Tuple(_), Type::List(element) | Type::Set(element))
        | (Type::Object(_), Type::Map(element)) => {
            if **element != Type::Any || from.inner().next().is_none() {
                return from.inner().all(|ty| converts(ty, element));
            }
            match common(from.inner()) {
                Some(Type::Any) => matches!(to, Type::Map(_)) || from.inner().all(|ty| *ty == Type::Any),
                unified => unified.is_some(),
            }
        }
        (Type::Tuple(from), Type::Tuple(to)) => {
            from.len() == to.len() && from.iter().zip(&**to).all(|(from, to)| converts(from, to))
        }
        (Type::Map(element), Type::Object(fields)) => {
            fields.iter().all(|field| field.default.is_some() || converts(element, &field.ty))
        }
        (Type::Object(_), Type::Object(fields)) => fields.iter().all(|field| {
            from.attribute(&field.name).map_or(field.default.is_some(), |ty| converts(ty, &field.ty))
        }),
        _ => from == to,
    }
}

/// The type that a value of type `from` has once converted: `to` without `optional()`, and with each
/// `Any` filled in where `from` says what it is.
pub(super) fn resolved(from: &Type, to: &Type) -> Type {
    if to.is_vast() { Type::Any } else { filled(from, to) }
}

fn filled(from: &Type, to: &Type) -> Type {
    let element = |wanted: &Type| {
        let given = if has_any(wanted) { common(from.inner()) } else { None };
        filled(&given.unwrap_or_default(), wanted)
    };
    match to {
        Type::Any => from.clone(),
        Type::Bool | Type::Number | Type::String => to.clone(),
        Type::List(wanted) => Type::list(element(wanted)),
        Type::Set(wanted) => Type::set(element(wanted)),
        Type::Map(wanted) => Type::map(element(wanted)),
        Type::Tuple(wanted) => {
            let mut given = from.inner();
            Type::Tuple(wanted.iter().map(|ty| filled(given.next().unwrap_or(&Type::Any), ty)).collect())
        }
        Type::Object(fields) => Type::Object(
            fields
                .iter()
                .map(|field| {
                    let given = from.attribute(&field.name).unwrap_or(&Type::Any);
                    Field::required(field.name.clone(), filled(given, &field.ty))
                })
                .collect(),
        ),
    }
}

pub(super) fn has_any(ty: &Type) -> bool {
    matches!(ty, Type::Any) || ty.inner().any(has_any)
}
