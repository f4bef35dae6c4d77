//! A plan has the provider's defaults and a template does not. This finds the rules that may miss them.

use std::collections::BTreeSet;

use anyhow::Result;
use regorus::Engine;
use rustc_hash::FxHashSet;

use super::PolicyInput;
use super::answer::Question;
use super::certainty::Classified;
use crate::model::{Cause, Type, Unknown, Value};
use crate::provider::SchemaAttribute;
use crate::rego::UnknownAccess;

const LIKELY: &str = "the template leaves it to the provider's default";
const POSSIBLE: &str = "the provider may fill it in";

/// Unknowns for what is left out. Schemas do not list defaults. Flags and numbers mostly have one, and the rest seldom do.
pub struct Defaults {
    flag: Value,
    number: Value,
    other: Value,
}

impl Defaults {
    pub fn new() -> Self {
        let unknown = |ty, cause: &str| Unknown::new(ty, Cause::Withheld(cause.into())).into();
        Self {
            flag: unknown(Type::Bool, LIKELY),
            number: unknown(Type::Number, LIKELY),
            other: unknown(Type::Any, POSSIBLE),
        }
    }

    pub fn of(&self, member: &SchemaAttribute) -> Option<Value> {
        match member.ty {
            _ if !member.settable => None,
            Type::Bool if !member.computed => Some(self.flag.clone()),
            Type::Number if !member.computed => Some(self.number.clone()),
            Type::Bool | Type::Number | Type::String => Some(self.other.clone()),
            _ => None,
        }
    }
}

fn is_because(note: &UnknownAccess, reason: &str) -> bool {
    note.hole.causes.iter().any(|cause| matches!(cause, Cause::Withheld(own) if **own == *reason))
}

/// Asks again of `open`, which has those unknowns. One that is likely leaves its resource undecided, and the
/// others give a note for the report. Failures stand.
pub fn classify(
    question: &Question<'_>,
    open: &PolicyInput<'_>,
    engine: &mut Engine,
    classified: &mut Classified,
) -> Result<Option<String>> {
    const MAX_NAMED: usize = 5;
    let mut notes = Question { document: open, ..*question }.ask(engine, None, &open.input)?.notes;
    let subjects = classified.violations.iter().filter_map(|violation| violation.subject.as_ref());
    let spoken_of: FxHashSet<usize> = subjects.map(|subject| subject.position).collect();
    // A message that names no resource may be about any of them, and the rule fails in any case.
    let fails_whole = classified.violations.iter().any(|it| it.is_sure && it.subject.is_none());
    notes.retain(|note| !fails_whole && !spoken_of.contains(&note.id.table));
    let name = |note: &UnknownAccess| {
        let type_name = &open.stack.resources.get(note.id.table)?.address.type_name;
        Some(format!(
            "{type_name}.{}",
            note.hole.path.iter().filter_map(|step| step.as_key()).collect::<Vec<_>>().join(".")
        ))
    };
    let possible: BTreeSet<String> =
        notes.iter().filter(|note| is_because(note, POSSIBLE)).filter_map(name).collect();
    classified.notes.extend(notes.into_iter().filter(|note| is_because(note, LIKELY)));
    let more = if possible.len() > MAX_NAMED { " and more" } else { "" };
    let named: Vec<String> = possible.into_iter().take(MAX_NAMED).collect();
    Ok((!named.is_empty()).then(|| {
        let (id, named) = (&question.rule.info.id, named.join(", "));
        format!("{id} read {named}{more} as unset; a plan may hold the provider's default there")
    }))
}
