//! Applies [`Disclosure`] to a whole-document policy.

use std::cell::LazyCell;
use std::sync::OnceLock;

use regorus::{Engine, Value as Rego};

use super::PolicyInput;
use super::answer::{Message, Question};
use super::certainty::Violation;
use crate::model::Stack;
use crate::policy::disclosure::Disclosure;

pub(crate) struct Withholding<'a> {
    disclosure: Disclosure<'a>,
    masked_input: OnceLock<Option<Rego>>,
}

impl<'a> Withholding<'a> {
    pub(crate) fn new(stack: &'a Stack) -> Self {
        Self { disclosure: Disclosure::new(stack), masked_input: OnceLock::new() }
    }
}

impl PolicyInput<'_> {
    /// `None` if the input holds no secret.
    pub(super) fn masked_input(&self) -> Option<&Rego> {
        let Withholding { disclosure, masked_input } = self.withholding;
        masked_input.get_or_init(|| disclosure.masked(&self.input, &*self.unknowns())).as_ref()
    }
}

/// Marks the messages that may hold a secret, and drops each `_loc` that may.
pub(crate) fn apply(question: &Question<'_>, engine: &mut Engine, violations: &mut [Violation]) {
    let document = question.document;
    let repeated = LazyCell::new(|| {
        let messages = question.ask(engine, None, document.masked_input()?).map(|answer| answer.messages);
        let texts = |message: Message| {
            std::iter::once(message.text).chain(message.location.map(|location| location.path.to_string()))
        };
        Some(messages.unwrap_or_default().into_iter().flat_map(texts).collect())
    });
    let allows =
        |text: &str| document.withholding.disclosure.allows(text, &document.catalogue.phrases, &repeated);
    for Violation { message, .. } in violations {
        message.is_withheld = !allows(&message.text);
        message.location.take_if(|location| message.is_withheld || !allows(&location.path));
    }
}
