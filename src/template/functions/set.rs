//! Functions on sets.

use std::collections::BTreeSet;

use super::call::{Call, CallResult, check_length, check_total, check_weight, invalid};
use super::list::{counted_items, element_type, may_be_sequence, members};
use crate::model::convert::{convert, unify, unify_values, with_marks_outside};
use crate::model::{Rank, Refinement, Type, Value, limits};
use crate::template::error::Error;

/// The arguments as sets of one element type, and that type.
fn unified(call: &Call<'_>) -> Result<(Type, Vec<Value>), Error> {
    let is_untyped_and_empty =
        |set: &Value| set.as_items().is_some_and(<[_]>::is_empty) && element_type(set) == Type::Any;
    let types: Vec<Type> =
        call.arguments.iter().filter(|set| !is_untyped_and_empty(set)).map(element_type).collect();
    let element = if types.is_empty() { Some(Type::Any) } else { unify(&types) };
    // Sets that share no type but `any` keep their own, and Terraform cannot combine them.
    let stay_apart = call.is_wholly_known() && types.windows(2).any(|pair| pair[0] != pair[1]);
    let element = element.filter(|element| *element != Type::Any || !stay_apart);
    let element = element.ok_or_else(|| Error::invalid("the sets must have compatible element types"))?;
    let ty = Type::set(element.clone());
    Ok((element, call.arguments.iter().map(|set| convert(set, &ty)).collect::<Result<_, _>>()?))
}

pub(super) fn setunion(call: &Call<'_>) -> CallResult {
    check_total(call.arguments)?;
    let (element, sets) = unified(call)?;
    let union = Value::set(element, sets.iter().flat_map(|set| members(set).into_owned()).collect());
    Ok(if sets.iter().any(Value::is_unknown) {
        call.unknown_shaped(union.ty(), Refinement::Elements(union.items().to_vec()))
    } else {
        union
    })
}

/// The members of the first set that each of the others has, or that each lacks.
fn filtered(call: &Call<'_>, is_shared: bool) -> CallResult {
    let (element, sets) = unified(call)?;
    if !call.is_wholly_known() {
        return Ok(call.unknown_of(Type::set(element)));
    }
    let mut items = sets[0].items().to_vec();
    for other in &sets[1..] {
        let other: BTreeSet<Rank> = other.items().iter().map(Rank::of).collect();
        items.retain(|item| other.contains(&Rank::of(item)) == is_shared);
    }
    Ok(Value::set(element, items))
}

pub(super) fn setintersection(call: &Call<'_>) -> CallResult {
    filtered(call, true)
}

pub(super) fn setsubtract(call: &Call<'_>) -> CallResult {
    filtered(call, false)
}

pub(super) fn setproduct(call: &Call<'_>) -> CallResult {
    if !call.arguments.iter().all(may_be_sequence) {
        return invalid("a list, set or tuple is required");
    }
    let list = Type::list(Type::Any);
    // If one set is empty, Terraform still finds the elements' common type, but converts none of them.
    let is_empty = call.arguments.iter().any(|factor| factor.as_items().is_some_and(<[_]>::is_empty));
    let as_list = |factor: &Value| {
        convert(factor, &list).or_else(|mismatch| {
            let element = unify_values(factor.items()).filter(|_| is_empty).ok_or(mismatch)?;
            Ok::<_, Error>(Value::list(element, Vec::new()))
        })
    };
    let factors: Vec<Value> = call.arguments.iter().map(as_list).collect::<Result<_, _>>()?;
    let row_type = Type::Tuple(factors.iter().map(element_type).collect());
    let Some(factors) = factors.iter().map(counted_items).collect::<Option<Vec<_>>>() else {
        let types: Vec<Type> = call.arguments.iter().map(Value::ty).collect();
        return Ok(call.unknown_of(match types {
            _ if types.contains(&Type::Any) => Type::Any,
            _ if types.iter().any(|ty| matches!(ty, Type::Set(_))) => Type::set(row_type),
            _ => Type::list(row_type),
        }));
    };
    let count = factors.iter().map(|factor| factor.len()).fold(1, usize::saturating_mul);
    check_length(count)?;
    let repeats = factors.iter().map(|factor| count.checked_div(factor.len()).unwrap_or(0) as u64);
    let weights =
        call.arguments.iter().zip(repeats).map(|(factor, times)| factor.weight().saturating_mul(times));
    check_weight(weights.fold(count as u64 * limits::ELEMENT_WEIGHT, u64::saturating_add))?;
    let row = |mut number: usize| {
        let mut row = Vec::with_capacity(factors.len());
        for factor in factors.iter().rev() {
            row.push(factor[number % factor.len()].clone());
            number /= factor.len();
        }
        row.reverse();
        Value::tuple(row)
    };
    let rows = (0..count).map(row).collect();
    Ok(if call.arguments.iter().any(Value::is_set) {
        with_marks_outside(Value::set(row_type, rows))
    } else {
        Value::list(row_type, rows)
    })
}
