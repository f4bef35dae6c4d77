//! The functions that `compile` puts into rules. Each is undefined, and takes a note, when it needs an unknown.

use anyhow::{Result, bail};
use regorus::{Engine, Value as Rego};

use super::notes::{self, each_marker, hole, note, spelt};
use super::{Hole, HoleId, Piece, sprintf, text};
use crate::model::{Type, limits};

type Function = fn(&[Rego]) -> Rego;

const FUNCTIONS: [(&str, u8, Function); 28] = [
    ("__open", 1, |arguments| open(&arguments[0])),
    ("__true", 1, |arguments| truth(&arguments[0])),
    ("__known", 1, |arguments| known(&arguments[0])),
    ("__each", 1, |arguments| members(&arguments[0])),
    ("__each_part", 1, |arguments| {
        each_marker(&arguments[0], &mut note);
        arguments[0].clone()
    }),
    ("__mark", 1, |_| notes::count().into()),
    ("__assume", 1, |arguments| assume(&arguments[0])),
    ("__eq", 2, |arguments| decided(equal(&arguments[0], &arguments[1]), arguments)),
    ("__ne", 2, |arguments| decided(equal(&arguments[0], &arguments[1]).map(|equal| !equal), arguments)),
    ("__in", 2, |arguments| membership(&arguments[0], &arguments[1])),
    ("__has", 3, |arguments| (child(&arguments[2], &arguments[0]) == Some(&arguments[1])).into()),
    ("__get", 3, |arguments| get(&arguments[0], &arguments[1], &arguments[2])),
    ("__starts", 2, |arguments| {
        test_text(arguments, false, |text, part| text.starts_with(part), text::starts_with)
    }),
    ("__starts_any", 2, |arguments| {
        test_text(arguments, true, |text, part| text.starts_with(part), text::starts_with)
    }),
    ("__ends", 2, |arguments| {
        test_text(arguments, false, |text, part| text.ends_with(part), text::ends_with)
    }),
    ("__ends_any", 2, |arguments| {
        test_text(arguments, true, |text, part| text.ends_with(part), text::ends_with)
    }),
    ("__contains", 2, |arguments| {
        test_text(arguments, false, |text, part| text.contains(part), text::contains)
    }),
    ("__is_array", 1, |arguments| is_kind(&arguments[0], Kind::Array)),
    ("__is_boolean", 1, |arguments| is_kind(&arguments[0], Kind::Bool)),
    ("__is_null", 1, |arguments| is_kind(&arguments[0], Kind::Null)),
    ("__is_number", 1, |arguments| is_kind(&arguments[0], Kind::Number)),
    ("__is_object", 1, |arguments| is_kind(&arguments[0], Kind::Object)),
    ("__is_string", 1, |arguments| is_kind(&arguments[0], Kind::String)),
    ("__is_json", 1, |arguments| match unmarshal(&arguments[0]) {
        Rego::Undefined if HoleId::of(&arguments[0]).is_some() => Rego::Undefined,
        content => (content != Rego::Undefined).into(),
    }),
    ("__unmarshal", 1, |arguments| unmarshal(&arguments[0])),
    ("__is_known", 1, |arguments| (!holds_marker(&arguments[0])).into()),
    ("__spelt", 1, |arguments| spelt(&arguments[0])),
    ("__sprintf", 2, |arguments| formatted(&known(&arguments[0]), &open(&arguments[1]))),
];

/// regorus checks each call's arity before it calls.
pub fn install(engine: &mut Engine) -> Result<()> {
    for (name, arity, function) in FUNCTIONS {
        engine.add_extension(
            name.into(),
            arity,
            Box::new(move |arguments: Vec<Rego>| Ok(function(&arguments))),
        )?;
    }
    engine.add_extension("__range".into(), 2, Box::new(|arguments: Vec<Rego>| range(&arguments)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Null,
    Bool,
    Number,
    String,
    Array,
    Object,
    Set,
}

impl Kind {
    fn of(value: &Rego) -> Self {
        match value {
            Rego::Null | Rego::Undefined => Self::Null,
            Rego::Bool(_) => Self::Bool,
            Rego::Number(_) => Self::Number,
            Rego::String(_) => Self::String,
            Rego::Array(_) => Self::Array,
            Rego::Object(_) => Self::Object,
            Rego::Set(_) => Self::Set,
        }
    }

    fn of_hole(hole: &Hole) -> Option<Self> {
        match hole.ty {
            Type::Any => None,
            Type::Bool => Some(Self::Bool),
            Type::Number => Some(Self::Number),
            Type::String => Some(Self::String),
            Type::List(_) | Type::Set(_) | Type::Tuple(_) => Some(Self::Array),
            Type::Map(_) | Type::Object(_) => Some(Self::Object),
        }
    }
}

fn holds_marker(value: &Rego) -> bool {
    let mut found = false;
    each_marker(value, &mut |_| found = true);
    found
}

/// The answer, or a note of every unknown in `needed`.
fn decided(answer: Option<bool>, needed: &[Rego]) -> Rego {
    answer.map_or_else(
        || {
            needed.iter().for_each(|value| each_marker(value, &mut note));
            Rego::Undefined
        },
        Rego::from,
    )
}

fn known(value: &Rego) -> Rego {
    if holds_marker(value) { decided(None, std::slice::from_ref(value)) } else { value.clone() }
}

fn open(value: &Rego) -> Rego {
    match (HoleId::of(value), value) {
        (Some(id), _) => {
            note(id);
            return Rego::Undefined;
        }
        // A set's size and members depend on an unknown in it. Sets sort last, and a marker is one.
        (None, Rego::Set(items)) if matches!(items.last(), Some(Rego::Set(_))) => {
            items.iter().filter_map(HoleId::of).for_each(note)
        }
        _ => {}
    }
    value.clone()
}

fn truth(value: &Rego) -> Rego {
    let Some(hole) = HoleId::of(value).map(hole) else { return value.clone() };
    let is_text = hole.pieces.iter().any(|piece| !matches!(piece, Piece::Gap));
    let is_not_bool = is_text || Kind::of_hole(&hole).is_some_and(|kind| kind != Kind::Bool);
    decided((hole.not_null && is_not_bool).then_some(true), std::slice::from_ref(value))
}

fn members(value: &Rego) -> Rego {
    match value {
        _ if HoleId::of(value).is_some() => open(value),
        Rego::Array(_) | Rego::Set(_) | Rego::Object(_) => value.clone(),
        _ => Rego::Undefined,
    }
}

/// A `not` has held. `mark` is the count of notes before it ran.
fn assume(mark: &Rego) -> Rego {
    notes::assume_since(mark.as_u64().ok().and_then(|mark| usize::try_from(mark).ok()).unwrap_or(0));
    true.into()
}

fn equal(a: &Rego, b: &Rego) -> Option<bool> {
    match (HoleId::of(a), HoleId::of(b), a, b) {
        (Some(a), Some(b), ..) => (a == b).then_some(true),
        (Some(id), None, _, other) | (None, Some(id), other, _) => hole_equals(&hole(id), other),
        (.., Rego::Array(a), Rego::Array(b)) if a.len() == b.len() => {
            all(a.iter().zip(b.iter()).map(|(a, b)| equal(a, b)))
        }
        (.., Rego::Object(a), Rego::Object(b)) if a.len() == b.len() => {
            all(a.iter().map(|(key, a)| b.get(key).map_or(Some(false), |b| equal(a, b))))
        }
        (.., Rego::Set(_), Rego::Set(_)) if a != b && (holds_marker(a) || holds_marker(b)) => None,
        _ => Some(a == b),
    }
}

fn all(answers: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    any(answers.map(|answer| answer.map(|holds| !holds))).map(|fails| !fails)
}

fn any(answers: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut result = Some(false);
    for answer in answers {
        match answer {
            Some(true) => return answer,
            Some(false) => {}
            None => result = None,
        }
    }
    result
}

fn hole_equals(hole: &Hole, other: &Rego) -> Option<bool> {
    let is_empty = matches!(other, Rego::String(text) if text.is_empty())
        || other.as_array().is_ok_and(|items| items.is_empty())
        || other.as_object().is_ok_and(|entries| entries.is_empty());
    let differs = match Kind::of(other) {
        Kind::Null => hole.not_null,
        // If it is null, it is absent, and then even `!=` does not hold.
        _ if is_empty => hole.is_set,
        kind => kind == Kind::Set || Kind::of_hole(hole).is_some_and(|own| own != kind),
    };
    match other {
        _ if differs => Some(false),
        Rego::String(other) if !is_empty => text::equals(&hole.pieces, other),
        _ => None,
    }
}

fn membership(item: &Rego, collection: &Rego) -> Rego {
    let members: Vec<&Rego> = match collection {
        _ if HoleId::of(collection).is_some() => return open(collection),
        Rego::Set(items)
            if !holds_marker(item)
                && !matches!(items.last(), Some(Rego::Array(_) | Rego::Object(_) | Rego::Set(_))) =>
        {
            return items.contains(item).into();
        }
        Rego::Set(items) => items.iter().collect(),
        Rego::Array(items) => items.iter().collect(),
        Rego::Object(entries) => entries.values().collect(),
        _ => Vec::new(),
    };
    any(members.iter().map(|member| equal(item, member))).map_or_else(
        || {
            let doubtful = members.iter().filter(|member| equal(item, member).is_none());
            decided(None, &doubtful.map(|member| (*member).clone()).chain([item.clone()]).collect::<Vec<_>>())
        },
        Rego::from,
    )
}

fn child<'a>(holder: &'a Rego, key: &Rego) -> Option<&'a Rego> {
    match holder {
        Rego::Object(entries) => entries.get(key),
        Rego::Array(items) => items.get(usize::try_from(key.as_u64().ok()?).ok()?),
        Rego::Set(items) => items.get(key),
        _ => None,
    }
}

/// `object.get`, whose key may be a path.
fn get(object: &Rego, key: &Rego, fallback: &Rego) -> Rego {
    if !matches!(open(object), Rego::Object(_)) || known(key) == Rego::Undefined {
        return Rego::Undefined;
    }
    let mut value = object;
    for step in key.as_array().map_or(std::slice::from_ref(key), |path| path.as_slice()) {
        match child(value, step) {
            _ if HoleId::of(value).is_some() => return open(value),
            Some(next) => value = next,
            None => return fallback.clone(),
        }
    }
    value.clone()
}

/// With `lists`, either argument may be a collection of strings, and any pair may match.
fn test_text(
    arguments: &[Rego],
    lists: bool,
    on_known: fn(&str, &str) -> bool,
    on_pieces: fn(&[Piece], &str) -> Option<bool>,
) -> Rego {
    fn each(value: &Rego, lists: bool) -> Vec<&Rego> {
        match value {
            Rego::Array(items) if lists => items.iter().collect(),
            Rego::Set(items) if lists && HoleId::of(value).is_none() => items.iter().collect(),
            _ => vec![value],
        }
    }
    let (texts, parts) = (each(&arguments[0], lists), each(&arguments[1], lists));
    if !texts.iter().chain(&parts).all(|text| matches!(text, Rego::String(_)) || HoleId::of(text).is_some()) {
        return Rego::Undefined;
    }
    let test = |text: &Rego, part: &Rego| match (text, part) {
        (Rego::String(text), Rego::String(part)) => Some(on_known(text, part)),
        (_, Rego::String(part)) => on_pieces(&hole(HoleId::of(text)?).pieces, part),
        _ => None,
    };
    decided(any(texts.iter().flat_map(|text| parts.iter().map(|part| test(text, part)))), arguments)
}

fn is_kind(value: &Rego, kind: Kind) -> Rego {
    let answer = match HoleId::of(value).map(hole) {
        None => Some(Kind::of(value) == kind),
        Some(hole) if kind == Kind::Null => hole.not_null.then_some(false),
        Some(hole) => {
            let has_text = hole.pieces.iter().any(|piece| matches!(piece, Piece::Known(_)));
            Kind::of_hole(&hole).or(has_text.then_some(Kind::String)).map(|own| own == kind)
        }
    };
    decided(answer, std::slice::from_ref(value))
}

fn unmarshal(value: &Rego) -> Rego {
    match (value, HoleId::of(value)) {
        (Rego::String(text), _) => Rego::from_json_str(text).unwrap_or(Rego::Undefined),
        (_, Some(id)) => hole(id).content.clone().unwrap_or_else(|| open(value)),
        _ => Rego::Undefined,
    }
}

/// With an unknown argument the text is unknown too, and keeps its known pieces. A message can still be made of it.
fn formatted(format: &Rego, arguments: &Rego) -> Rego {
    const HOLE: char = '\u{f8ff}';
    let (Rego::String(format), Rego::Array(items)) = (format, arguments) else { return Rego::Undefined };
    let mut parts = Vec::new();
    each_marker(arguments, &mut |id| parts.push(id));
    if parts.is_empty() {
        return sprintf::format(format, items.as_slice(), |_| false).into();
    }
    let stand_in =
        |id| format!("{HOLE}{}{HOLE}", parts.iter().position(|part| *part == id).unwrap_or(0)).into();
    let items: Vec<Rego> = items.iter().map(|item| notes::replaced(item, &stand_in)).collect();
    let text = sprintf::format(format, &items, |text| text.starts_with(HOLE));
    let mut pieces = Vec::new();
    for (at, piece) in text.split(HOLE).enumerate().filter(|(_, piece)| !piece.is_empty()) {
        match piece.parse().ok().filter(|_| at % 2 == 1).and_then(|position: usize| parts.get(position)) {
            Some(id) => pieces.extend(hole(*id).pieces.iter().cloned()),
            None => pieces.push(Piece::Known(piece.into())),
        }
    }
    let is_set = pieces.iter().any(|piece| !matches!(piece, Piece::Gap));
    notes::make(Hole { ty: Type::String, not_null: true, is_set, pieces, parts, ..Hole::default() })
}

/// The time limit cannot interrupt a built-in function, so this one has its own bound.
fn range(arguments: &[Rego]) -> Result<Rego> {
    let (Ok(first), Ok(last)) = (known(&arguments[0]).as_i64(), known(&arguments[1]).as_i64()) else {
        return Ok(Rego::Undefined);
    };
    if first.abs_diff(last) >= limits::RULE_RANGE {
        bail!("numbers.range would give more than {} numbers, which is the limit", limits::RULE_RANGE);
    }
    let mut numbers: Vec<Rego> = (first.min(last)..=first.max(last)).map(Rego::from).collect();
    if first > last {
        numbers.reverse();
    }
    Ok(numbers.into())
}
