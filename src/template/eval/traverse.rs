//! Attribute access, indexing and splats.

use super::evaluator::{At, EvalResult, Evaluator, invalid};
use super::expression::require;
use super::instance::Scope;
use super::legacy::element_of_former_list;
use crate::model::{Cause, Kind, Marks, Refinement, SeqKind, Span, Type, Unknown, Value};
use crate::template::error::Error;
use crate::template::syntax::{Accessor, Expr, ExprKind};

impl Evaluator<'_> {
    /// Evaluates `start`, and applies the accessors to it.
    pub(crate) fn follow(
        &self,
        start: &Expr,
        accessors: &[Accessor],
        span: Span,
        scope: &Scope<'_>,
    ) -> EvalResult {
        match &start.kind {
            ExprKind::Name(name) => self.reference(name, accessors, span, scope),
            _ => self.traverse(self.evaluate(start, scope)?, accessors, span, scope),
        }
    }

    pub(crate) fn traverse(
        &self,
        mut value: Value,
        accessors: &[Accessor],
        span: Span,
        scope: &Scope<'_>,
    ) -> EvalResult {
        for (at, accessor) in accessors.iter().enumerate() {
            if !matches!(accessor, Accessor::Splat) {
                self.note_if_doubtful(&value);
            }
            value = match accessor {
                Accessor::Attribute(name) => attribute(&value, name, true).at(span)?,
                Accessor::Index(_)
                    if !scope.is_tried
                        && let Some(element) = element_of_former_list(&value) =>
                {
                    element
                }
                Accessor::Index(key) => index(&value, &self.evaluate(key, scope)?).at(span)?,
                Accessor::Splat => {
                    let rest = &accessors[at + 1..];
                    check_attributes(&value, rest).at(span)?;
                    let each = |item: &Value| self.traverse(item.clone(), rest, span, scope);
                    let compute = || self.admit(splat(&value, &each, span)?.marked(value.marks()), span);
                    return self.remembered_splat((&value, rest), span, scope, compute);
                }
            };
        }
        Ok(value)
    }
}

/// The name goes into an error only if it is `shown`, since a computed key may be a secret.
fn attribute(holder: &Value, name: &str, shown: bool) -> Result<Value, Error> {
    let missing = || {
        Error::invalid(if shown {
            format!("there is no attribute `{name}`")
        } else {
            "there is no such key".into()
        })
    };
    let found = match holder.kind() {
        Kind::Map(map) => match (map.get(name), map.rest()) {
            (Some(value), _) => value.clone(),
            (None, Some(rest)) => provided(rest, name),
            (None, None) => return Err(missing()),
        },
        Kind::Unknown(unknown) => match (&unknown.refinement, &unknown.ty) {
            (Refinement::Like(value), _) => {
                return Ok(part_of(holder, attribute(value, name, shown).ok(), unknown));
            }
            (Refinement::Elements(elements), _) if is_stand_in(elements) => elements[0].clone(),
            (_, Type::Any | Type::Object(_) | Type::Map(_)) => unknown.attribute(name).into(),
            _ => return Err(missing()),
        },
        Kind::Seq(_) if let Some(block) = untyped_block(holder) => provided(block, name),
        Kind::Null(_) => return Err(Error::invalid("a null value has no attributes")),
        _ => return Err(missing()),
    };
    Ok(inherit(found, holder))
}

/// Without a schema, one nested block may be an object, and not a list of one. Since `try` can tell the two apart,
/// what is read from it as an object is unknown.
pub(crate) fn untyped_block(blocks: &Value) -> Option<&Unknown> {
    let [only] = blocks.items() else { return None };
    let rest = only.as_map()?.rest()?;
    let is_nested =
        |cause: &Cause| matches!(cause, Cause::Attribute { attribute, .. } if !attribute.is_empty());
    (rest.ty == Type::Any && rest.causes.iter().all(is_nested)).then_some(rest)
}

/// Stands for an [`untyped_block`] where a list would be an error.
pub(crate) fn as_any_shape(block: &Value) -> Value {
    Value::from(Unknown::derived(Type::Any, [block])).marked(block.deep_marks())
}

/// An attribute of a resource that its block does not set.
fn provided(rest: &Unknown, name: &str) -> Value {
    let mut unknown = rest.attribute(name);
    // The built-in provider guarantees that its `id` is not null. Other providers guarantee nothing.
    unknown.not_null = rest.not_null && name == "id";
    unknown.into()
}

/// An element or attribute of a value that `try` made unknown. It is unknown too, but keeps what is known of it.
fn part_of(holder: &Value, found: Option<Value>, whole: &Unknown) -> Value {
    let part = match &found {
        Some(found) => found.with_content(Unknown::standing_for(found).or_because_of(whole).into()),
        None => whole.part(Type::Any).into(),
    };
    inherit(part, holder)
}

/// A part has its holder's marks, and its origin too if it has none of its own.
fn inherit(part: Value, holder: &Value) -> Value {
    let origin = part.origin().or(holder.origin().filter(|_| part.is_unknown()));
    part.marked(holder.marks()).with_origin(origin)
}

pub(super) fn index(collection: &Value, key: &Value) -> Result<Value, Error> {
    let found = match collection.kind() {
        Kind::Map(map) => {
            let key = require(key, &Type::String, "the key")?;
            match key.as_str() {
                Some(name) => attribute(collection, name, key.marks().is_empty() && key.origin().is_some())?,
                None => any_element(collection, &key, map.element.clone()),
            }
        }
        Kind::Seq(_)
            if let (Some(block), Some(name)) = (untyped_block(collection), key.as_str())
                && name.parse::<usize>().is_err() =>
        {
            block.part(Type::Any).into()
        }
        Kind::Seq(seq) => {
            let element = match &seq.kind {
                SeqKind::Set(_) => return Err(Error::invalid("a set has no order, so it cannot be indexed")),
                SeqKind::List(element) => Some(element.clone()),
                SeqKind::Tuple => None,
            };
            let key = require(key, &Type::Number, "the index")?;
            if key.is_unknown() {
                any_element(collection, &key, element)
            } else {
                let item = position(&key).and_then(|at| seq.items.get(at));
                item.ok_or_else(|| Error::invalid("the index is not that of any element"))?.clone()
            }
        }
        Kind::Unknown(_) if key.is_null() => return Err(Error::invalid("the key must not be null")),
        Kind::Unknown(unknown) => match (&unknown.refinement, &unknown.ty, key.as_str()) {
            (Refinement::Like(value), ..) => part_of(collection, index(value, key).ok(), unknown),
            (Refinement::Elements(elements), ..) if is_stand_in(elements) => elements[0].clone(),
            (_, Type::Object(_), Some(name)) => unknown.attribute(name).into(),
            (_, Type::Tuple(types), _) => {
                unknown.part(position(key).and_then(|at| types.get(at)).cloned().unwrap_or_default()).into()
            }
            (_, Type::Bool | Type::Number | Type::String | Type::Set(_), _) => {
                return Err(Error::invalid(format!("a {} cannot be indexed", unknown.ty)));
            }
            (_, ty, _) => unknown.part(ty.element().cloned().unwrap_or_default()).into(),
        },
        Kind::Null(_) => return Err(Error::invalid("a null value cannot be indexed")),
        _ => return Err(Error::invalid(format!("a {} cannot be indexed", collection.ty()))),
    };
    // An object's attribute, unlike a map's element, does not take the marks of a known key.
    let is_attribute = collection.as_map().is_some_and(|map| map.element.is_none()) && !key.is_unknown();
    Ok(inherit(found, collection).marked(if is_attribute { Marks::NONE } else { key.marks() }))
}

/// Whether these are the one placeholder instance of a block, which then answers for any index or key.
fn is_stand_in(elements: &[Value]) -> bool {
    let is_instance = |refinement: &Refinement| matches!(refinement, Refinement::Like(instance) if instance.as_map().is_some());
    matches!(elements, [only] if only.as_unknown().is_some_and(|unknown| is_instance(&unknown.refinement)))
}

fn position(key: &Value) -> Option<usize> {
    usize::try_from(key.as_number()?.to_i64()?).ok()
}

fn any_element(collection: &Value, key: &Value, element: Option<Type>) -> Value {
    let inner = collection.deep_marks().without(Marks::EPHEMERAL);
    let unknown = Unknown::derived(element.unwrap_or_default(), [key, collection]);
    Value::from(unknown).marked(if collection.depth() > 1 { Marks::NONE } else { inner })
}

/// Terraform checks the attributes after a splat against the element type, even if there is no element.
fn check_attributes(source: &Value, accessors: &[Accessor]) -> Result<(), Error> {
    let Kind::Seq(seq) = source.kind() else { return Ok(()) };
    let (SeqKind::List(element) | SeqKind::Set(element)) = &seq.kind else { return Ok(()) };
    let mut ty = element;
    for accessor in accessors.iter().take_while(|_| seq.items.is_empty()) {
        let (Accessor::Attribute(name), Type::Object(_)) = (accessor, ty) else { break };
        ty = ty.attribute(name).ok_or_else(|| Error::invalid(format!("there is no attribute `{name}`")))?;
    }
    Ok(())
}

fn splat(source: &Value, each: &dyn Fn(&Value) -> EvalResult, span: Span) -> EvalResult {
    let type_of_each = |element: &Type| {
        let sample = Unknown::derived(element.clone(), []);
        each(&sample.into()).map(|result| result.ty())
    };
    match source.kind() {
        Kind::Null(Type::List(_) | Type::Set(_) | Type::Tuple(_)) => {
            invalid("a null list cannot be splatted", span)
        }
        Kind::Null(_) => Ok(Value::tuple(Vec::new())),
        Kind::Unknown(unknown) => {
            let ty = match &unknown.ty {
                Type::List(element) | Type::Set(element) => Type::list(type_of_each(element)?),
                ty if unknown.not_null
                    && (ty.is_primitive() || matches!(ty, Type::Object(_) | Type::Map(_))) =>
                {
                    return Ok(Value::tuple(vec![each(source)?]));
                }
                _ => Type::Any,
            };
            let elements: Vec<Value> =
                unknown.representatives().iter().filter_map(|item| each(item).ok()).collect();
            let sources = if elements.iter().all(Value::is_wholly_known) {
                std::slice::from_ref(source)
            } else {
                &elements
            };
            let result = Unknown { not_null: ty != Type::Any, ..Unknown::derived(ty, sources) };
            Ok(result.with_refinement(Refinement::Elements(elements)).into())
        }
        Kind::Seq(seq) => {
            let items: Vec<Value> = seq.items.iter().map(each).collect::<EvalResult<_>>()?;
            let (SeqKind::List(element) | SeqKind::Set(element)) = &seq.kind else {
                return Ok(Value::tuple(items));
            };
            let ty = items.first().map_or_else(|| type_of_each(element), |first| Ok(first.ty()))?;
            Ok(if items.iter().all(|item| item.ty() == ty) {
                Value::list(ty, items)
            } else {
                Value::tuple(items)
            })
        }
        _ => Ok(Value::tuple(vec![each(source)?])),
    }
}
