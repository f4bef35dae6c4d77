//! Tells the messages that are sure from those that a policy gave only because something is unknown.

use anyhow::Result;
use regorus::Engine;
use rustc_hash::FxHashSet;

use super::answer::{Answer, Message, Question};
use super::mentions::Subject;
use crate::model::Cause;
use crate::policy::compile::Item;
use crate::policy::definition::Definition;
use crate::policy::engine::Program;
use crate::policy::host::Note;

pub struct Objection {
    pub message: Message,
    /// `None` for the stack as a whole.
    pub subject: Option<Subject>,
    pub is_sure: bool,
}

#[derive(Default)]
pub struct Weighed {
    pub objections: Vec<Objection>,
    pub notes: Vec<Note>,
}

pub fn weigh(question: &Question<'_>, engine: &mut Engine) -> Result<Weighed> {
    let Question { document, policy, rule } = question;
    let whole = question.ask(engine, None, &document.input)?;
    let mut weighed = Weighed::default();
    let is_own = |file: &str| {
        document.catalogue.units.iter().any(|unit| unit.path == file && unit.package == policy.package)
    };
    let is_mixed = !whole.messages.is_empty() && !whole.notes.is_empty() && !rule.is_hook();
    // Unrelated checks share a name, and an unknown in one must not put the others in doubt.
    let definitions = if is_mixed { Definition::all(engine, &rule.name, is_own) } else { Vec::new() };
    if definitions.len() < 2 {
        weighed.add(question, engine, None, whole)?;
        return Ok(weighed);
    }
    for definition in &definitions {
        let answer = question.ask(engine, Some(definition), &document.input)?;
        weighed.add(question, engine, Some(definition), answer)?;
    }
    Ok(weighed)
}

impl Weighed {
    fn add(
        &mut self,
        question: &Question<'_>,
        engine: &mut Engine,
        definition: Option<&Definition>,
        Answer { messages, mut notes }: Answer,
    ) -> Result<()> {
        let document = question.document;
        let objection =
            |message| Objection { subject: document.mentions.subject(&message), message, is_sure: true };
        let mut objections: Vec<Objection> = messages.into_iter().map(objection).collect();
        if !objections.is_empty() && !notes.is_empty() {
            let gathers = gathers(question, definition);
            let guesses: Vec<&Note> = notes.iter().filter(|note| note.assumed || gathers).collect();
            let guessed: FxHashSet<usize> = guesses.iter().map(|note| note.id.table).collect();
            let is_hook = question.rule.is_hook();
            let (mut named, mut others): (Vec<_>, Vec<_>) =
                objections.iter_mut().partition(|objection| objection.subject.is_some() && !is_hook);
            doubt_named(question, &mut named, &guesses, &guessed);
            if !others.is_empty() && !guessed.is_empty() {
                // What is still said of the other resources alone does not rest on those unknowns.
                let input = document.built.input(&|position| !guessed.contains(&position));
                let is_about_rest = guessed.contains(&document.stack.resources.len());
                let again = (!is_about_rest).then(|| question.ask(engine, definition, &input).ok()).flatten();
                let said: FxHashSet<&str> =
                    again.iter().flat_map(|answer| &answer.messages).map(|message| &*message.text).collect();
                for objection in &mut others {
                    objection.is_sure =
                        if is_hook { !said.is_empty() } else { said.contains(&*objection.message.text) };
                }
            }
        }
        self.objections.append(&mut objections);
        self.notes.append(&mut notes);
        Ok(())
    }
}

/// A guess puts its own resource in doubt. If nothing is said of that one, it was looked at for another's sake.
fn doubt_named(
    question: &Question<'_>,
    named: &mut [&mut Objection],
    guesses: &[&Note],
    guessed: &FxHashSet<usize>,
) {
    let resources = &question.document.stack.resources;
    let position = |objection: &Objection| objection.subject.as_ref().map(|subject| subject.position);
    let spoken_of: FxHashSet<usize> = named.iter().filter_map(|objection| position(objection)).collect();
    let (mut referred_to, mut other_types) = (FxHashSet::default(), FxHashSet::default());
    for guess in guesses.iter().filter(|guess| !spoken_of.contains(&guess.id.table)) {
        let holder = resources.get(guess.id.table).map(|resource| &resource.address.type_name);
        if guess.assumed || holder.is_none() {
            other_types.insert(holder);
        }
        referred_to.extend(guess.hole.causes.iter().filter_map(|cause| match cause {
            Cause::Attribute { resource, .. } => Some(resource),
            _ => None,
        }));
    }
    for objection in named {
        let Some((at, resource)) = position(objection).and_then(|at| Some((at, resources.get(at)?))) else {
            continue;
        };
        objection.is_sure = !guessed.contains(&at)
            && !referred_to.contains(resource.address.text())
            && other_types.iter().all(|other| *other == Some(&resource.address.type_name));
    }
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
