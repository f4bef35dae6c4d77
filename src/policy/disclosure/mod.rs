//! Decides which of the texts that a user's rule made may be shown.
//!
//! A rule can change a secret beyond recognition, so its output cannot be searched for one. Instead a text is shown
//! only if it can be made without the secrets: from the policy's own strings and the addresses of resources, or by the
//! rule itself when it runs again on a masked input. The verdict always comes from the real input.

mod masking;
mod phrases;

use std::cell::LazyCell;
use std::sync::OnceLock;

use regorus::Value as Rego;
use rustc_hash::FxHashSet;

use self::masking::Masking;
pub(crate) use self::phrases::Phrases;
use super::cache::Answer;
use super::outcome::Violation;
use crate::model::{Diagnostic, Stack, Step, Str, Value};
use crate::redact::MASK;
use crate::rego::UnknownTable;

pub(crate) const WITHHELD: &str = "the message is withheld, since the rule read a secret";

/// For one stack. It costs nothing until a user's rule has something to say.
pub(crate) struct Disclosure<'a> {
    stack: &'a Stack,
    /// What reports show of every resource in any case.
    names: OnceLock<FxHashSet<Str>>,
    masking: OnceLock<Masking>,
}

/// What a rule says on a masked input. `None` if the input had nothing to mask.
pub(crate) type Repeated = Option<FxHashSet<String>>;

impl<'a> Disclosure<'a> {
    pub(crate) fn new(stack: &'a Stack) -> Self {
        Self { stack, names: OnceLock::new(), masking: OnceLock::new() }
    }

    fn masking(&self) -> &Masking {
        self.masking.get_or_init(|| Masking::new(self.stack))
    }

    /// `None` if the input holds no secret.
    pub(crate) fn masked(&self, input: &Rego, unknowns: &dyn UnknownTable) -> Option<Rego> {
        self.masking().apply(input, unknowns)
    }

    fn is_name(&self, text: &str) -> bool {
        let names = self.names.get_or_init(|| {
            let addresses = self.stack.resources.iter().map(|resource| &resource.address);
            addresses
                .flat_map(|it| {
                    [it.text().clone(), it.module.as_str().into(), it.type_name.clone(), it.name.clone()]
                })
                .collect()
        });
        names.contains(text)
    }

    /// Whether the text holds no secret but those that redaction will find in it.
    pub(crate) fn allows(
        &self,
        text: &str,
        phrases: &Phrases,
        repeated: &LazyCell<Repeated, impl FnOnce() -> Repeated>,
    ) -> bool {
        let is_phrase = |text: &str| phrases.render(text, &|part| part == MASK || self.is_name(part));
        if is_phrase(text) {
            return true;
        }
        let scrubbed = self.masking().in_reports.scrubbed(text);
        scrubbed.as_deref().is_some_and(is_phrase)
            || (**repeated)
                .as_ref()
                .is_none_or(|said| said.contains(text) || scrubbed.is_some_and(|it| said.contains(&it)))
    }

    /// A resource rule's answer with the messages that may be shown, and the keys that may not.
    ///
    /// The keys stay as they are until redaction, since waivers and baselines go by them.
    pub(crate) fn resource_answer(
        &self,
        phrases: &Phrases,
        (input, unknowns, values): (Rego, &dyn UnknownTable, &Value),
        ask: impl Fn(Rego) -> Result<Answer, Diagnostic>,
        context: impl FnOnce() -> String,
    ) -> Result<(Answer, Vec<String>), Diagnostic> {
        let again = || self.masked(&input, unknowns).map(&ask);
        let answer =
            ask(input.clone()).map_err(|problem| failure(problem, again().map(Result::err), context))?;
        let repeated = LazyCell::new(|| {
            let violations = again()?.map(|answer| answer.violations).unwrap_or_default();
            let fixes = violations.iter().filter_map(|it| it.fix.as_ref().map(Rego::to_string));
            Some(violations.iter().flat_map(|it| [it.message.clone(), it.key()]).chain(fixes).collect())
        });
        let mut violations = Vec::new();
        let mut keys = Vec::new();
        for violation in answer.violations.iter() {
            let is_own_step = |step: &Step| step.as_key().is_none_or(|name| phrases.render(name, &|_| false));
            let is_keyed_by_attribute = violation.key.is_none()
                && (values.at(&violation.path).is_some() || violation.path.iter().all(is_own_step));
            if !is_keyed_by_attribute && !self.allows(&violation.key(), phrases, &repeated) {
                keys.push(violation.key());
            }
            let is_shown = self.allows(&violation.message, phrases, &repeated);
            let message = if is_shown { &violation.message } else { WITHHELD }.to_owned();
            // A fix that a secret went into would differ without it.
            let is_harmless = |fix: &Rego| {
                (*repeated).as_ref().is_none_or(|said: &FxHashSet<String>| said.contains(&fix.to_string()))
            };
            violations.push(Violation {
                message,
                fix: violation.fix.clone().filter(is_harmless),
                ..violation.clone()
            });
        }
        keys.sort_unstable();
        Ok((Answer { violations: violations.into(), ..answer }, keys))
    }
}

/// The interpreter's errors may quote values. `repeated` is the error on a masked input, if there was anything to mask.
pub(crate) fn failure(
    problem: Diagnostic,
    repeated: Option<Option<Diagnostic>>,
    context: impl FnOnce() -> String,
) -> Diagnostic {
    if repeated.is_none_or(|again| again.is_some_and(|again| again.message == problem.message)) {
        return problem;
    }
    Diagnostic {
        message: format!("{}: the reason is withheld, since the rule read a secret", context()),
        ..problem
    }
}
