//! A plan has the provider's defaults and a template does not. This finds the rules that may miss them.

use std::collections::BTreeSet;

use anyhow::Result;
use regorus::Engine;
use rustc_hash::FxHashSet;

use super::PolicyInput;
use super::answer::Question;
use super::built::position_of;
use super::certainty::Classified;
use crate::model::{Cause, DefaultChance, Type, Unknown, Value};
use crate::provider::SchemaAttribute;
use crate::rego::UnknownAccess;

/// Unknowns for what is left out. Schemas do not list defaults. Flags and numbers mostly have one, and the rest seldom do.
pub(crate) struct Defaults {
    flag: Value,
    number: Value,
    other: Value,
}

impl Defaults {
    pub(crate) fn new() -> Self {
        let unknown = |ty, chance| Unknown::new(ty, Cause::ProviderDefault(chance)).into();
        Self {
            flag: unknown(Type::Bool, DefaultChance::Likely),
            number: unknown(Type::Number, DefaultChance::Likely),
            other: unknown(Type::Any, DefaultChance::Possible),
        }
    }

    pub(crate) fn of(&self, member: &SchemaAttribute) -> Option<Value> {
        match member.ty {
            _ if !member.settable => None,
            Type::Bool if !member.computed => Some(self.flag.clone()),
            Type::Number if !member.computed => Some(self.number.clone()),
            Type::Bool | Type::Number | Type::String => Some(self.other.clone()),
            _ => None,
        }
    }
}

fn is_default(access: &UnknownAccess, chance: DefaultChance) -> bool {
    access.unknown.causes.contains(&Cause::ProviderDefault(chance))
}

/// Runs the rule again on `open`, the plan in which those arguments are unknown. Reading one that likely has a default
/// leaves its resource undecided. Reading any other gives a note for the report. Failures stay failures.
pub(crate) fn classify(
    question: &Question<'_>,
    open: &PolicyInput<'_>,
    engine: &mut Engine,
    classified: &mut Classified,
) -> Result<Option<String>> {
    const MAX_NAMED: usize = 5;
    let mut accesses = Question { document: open, ..*question }.ask(engine, None, &open.input)?.accesses;
    let subjects = classified.violations.iter().filter_map(|violation| violation.subject.as_ref());
    let spoken_of: FxHashSet<_> = subjects.map(|subject| subject.position).collect();
    // A message that names no resource may be about any of them, and the rule fails in any case.
    let fails_whole = classified.violations.iter().any(|it| it.is_sure && it.subject.is_none());
    accesses.retain(|access| !fails_whole && !spoken_of.contains(&position_of(access.id.table)));
    let name = |access: &UnknownAccess| {
        let type_name = &open.stack.resources.get(position_of(access.id.table).0)?.address.type_name;
        Some(format!(
            "{type_name}.{}",
            access.unknown.path.iter().filter_map(|step| step.as_key()).collect::<Vec<_>>().join(".")
        ))
    };
    let possible: BTreeSet<String> = accesses
        .iter()
        .filter(|access| is_default(access, DefaultChance::Possible))
        .filter_map(name)
        .collect();
    classified
        .accesses
        .extend(accesses.into_iter().filter(|access| is_default(access, DefaultChance::Likely)));
    let more = if possible.len() > MAX_NAMED { " and more" } else { "" };
    let named: Vec<String> = possible.into_iter().take(MAX_NAMED).collect();
    Ok((!named.is_empty()).then(|| {
        let id = &question.rule.info.id;
        let named = named.join(", ");
        format!("{id} read {named}{more} as unset; a plan may hold the provider's default there")
    }))
}
