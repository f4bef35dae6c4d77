//! Tells the messages that are sure from those that a policy gave only because something is unknown.

use std::collections::BTreeMap;

use anyhow::Result;
use driftgate_compiler::Item;
use regorus::Engine;
use rustc_hash::FxHashSet;

use super::answer::{Answer, Message, Question};
use super::built::position_of;
use super::mentions::Subject;
use crate::model::{Cause, Resource};
use crate::policy::position::StackPosition;
use crate::rego::{Definition, Program, UnknownAccess};

pub(crate) struct Violation {
    pub message: Message,
    /// `None` for the stack as a whole.
    pub subject: Option<Subject>,
    pub is_sure: bool,
}

#[derive(Default)]
pub(crate) struct Classified {
    pub violations: Vec<Violation>,
    pub accesses: Vec<UnknownAccess>,
}

pub(crate) fn classify(question: &Question<'_>, engine: &mut Engine) -> Result<Classified> {
    let Question { document, policy, rule } = question;
    let whole = question.ask(engine, None, &document.input)?;
    let mut classified = Classified::default();
    let is_own = |file: &str| {
        document.catalogue.units.iter().any(|unit| unit.path == file && unit.package == policy.package)
    };
    let is_mixed = !whole.messages.is_empty() && !whole.accesses.is_empty() && !rule.is_hook();
    // Unrelated checks share a name, and an unknown in one must not make the messages of the others unsure.
    let definitions = if is_mixed { Definition::all(engine, &rule.name, is_own) } else { Vec::new() };
    if definitions.len() < 2 {
        classified.add(question, engine, None, whole)?;
        return Ok(classified);
    }
    for definition in &definitions {
        let answer = question.ask(engine, Some(definition), &document.input)?;
        classified.add(question, engine, Some(definition), answer)?;
    }
    Ok(classified)
}

impl Classified {
    fn add(
        &mut self,
        question: &Question<'_>,
        engine: &mut Engine,
        definition: Option<&Definition>,
        Answer { messages, mut accesses }: Answer,
    ) -> Result<()> {
        let document = question.document;
        let violation =
            |message| Violation { subject: document.mentions.subject(&message), message, is_sure: true };
        let mut violations: Vec<Violation> = messages.into_iter().map(violation).collect();
        if !violations.is_empty() && !accesses.is_empty() {
            let gathers = gathers(question, definition);
            let guesses: Vec<&UnknownAccess> =
                accesses.iter().filter(|access| access.assumed || gathers).collect();
            if !guesses.is_empty() {
                let said = said_without(question, engine, definition, &guesses);
                for violation in &mut violations {
                    // A hook has one message for all that it objects to.
                    violation.is_sure = said.contains(&*violation.message.text)
                        || (question.rule.is_hook() && !said.is_empty());
                }
            }
        }
        self.violations.append(&mut violations);
        self.accesses.append(&mut accesses);
        Ok(())
    }
}

/// The messages that the policy still gives once every resource that a guess may affect is taken out of the plan.
/// A guess is an unknown that the policy treated as absent. Running it again, rather than reading which resource a
/// message names, keeps the verdict independent of the message's wording.
fn said_without(
    question: &Question<'_>,
    engine: &mut Engine,
    definition: Option<&Definition>,
    guesses: &[&UnknownAccess],
) -> FxHashSet<String> {
    let document = question.document;
    let resources = &document.stack.resources;
    let mut ask = |is_kept: &dyn Fn(StackPosition) -> bool| -> FxHashSet<String> {
        let answer = question.ask(engine, definition, &document.built.input(is_kept));
        answer.iter().flat_map(|answer| &answer.messages).map(|message| message.text.to_string()).collect()
    };
    let mut by_type = BTreeMap::<&str, Vec<&UnknownAccess>>::new();
    for guess in guesses {
        // An unknown outside any resource may bear on all of them.
        let Some(holder) = resources.get(position_of(guess.id.table).0) else { return FxHashSet::default() };
        by_type.entry(&holder.address.type_name).or_default().push(guess);
    }
    let mut referred_to = FxHashSet::default();
    let mut helper_types = Vec::new();
    let of_nothing = ask(&|_| false);
    for (type_name, guesses) in by_type.iter().filter(|_| !question.rule.is_hook()) {
        let holders: FxHashSet<StackPosition> =
            guesses.iter().map(|guess| position_of(guess.id.table)).collect();
        // If these resources give no message on their own, the policy read them to judge others, as it reads a
        // bucket's settings to judge the bucket. So the resources that they refer to are affected too.
        if ask(&|position| holders.contains(&position)).is_subset(&of_nothing) {
            helper_types.extend(guesses.iter().any(|guess| guess.assumed).then_some(*type_name));
            referred_to.extend(guesses.iter().flat_map(|guess| guess.unknown.causes.iter()).filter_map(
                |cause| match cause {
                    Cause::Attribute { resource, .. } => Some(resource),
                    _ => None,
                },
            ));
        }
    }
    let guessed: FxHashSet<StackPosition> = guesses.iter().map(|guess| position_of(guess.id.table)).collect();
    let mut said = ask(&|position| {
        resources.get(position.0).is_some_and(|Resource { address, .. }| {
            !guessed.contains(&position)
                && !referred_to.contains(address)
                && helper_types.iter().all(|helper| **helper == *address.type_name)
        })
    });
    // What is said of an empty stack is about a lack, which a guessed resource might fill.
    said.retain(|message| question.rule.is_hook() || !of_nothing.contains(message));
    said
}

/// Whether a condition that fails can lead to a message by other means than `not`, which the host watches.
fn gathers(question: &Question<'_>, definition: Option<&Definition>) -> bool {
    let Question { document, policy, rule } = question;
    let units = &document.catalogue.units;
    let own = units.iter().filter(|unit| unit.package == policy.package);
    let items: Vec<&Item> = match definition {
        None => own.flat_map(|unit| &unit.items).filter(|item| item.name == rule.name).collect(),
        Some(definition) => {
            let items = own.filter(|unit| unit.path == definition.file()).flat_map(|unit| &unit.items);
            items
                .filter(|item| item.name == rule.name && item.line <= definition.line())
                .last()
                .into_iter()
                .collect()
        }
    };
    let uses: Vec<String> = items.iter().flat_map(|item| item.uses.iter().cloned()).collect();
    let program = Program::link(units, &uses);
    items.iter().any(|item| item.form.has_fallback)
        || program.items().any(|(_, item)| item.form.has_fallback || item.form.is_partial)
}
