//! String templates.

use super::evaluator::{EvalResult, Evaluator};
use super::instance::Scope;
use super::loops::Members;
use crate::model::{Span, Type, Unknown, Value};
use crate::template::functions::normalised;
use crate::template::syntax::Part;

#[derive(Default)]
struct Pieces {
    values: Vec<Value>,
    weight: u64,
}

impl Pieces {
    fn push(&mut self, piece: Value, span: Span) -> EvalResult<()> {
        self.weight = self.weight.saturating_add(piece.weight() + 1);
        self.values.push(piece);
        Evaluator::check_weight(self.weight, span)
    }

    /// Handles a directive's condition or collection: the text takes its marks, and gains an unknown part if it
    /// is unknown.
    fn steered_by(&mut self, value: &Value, is_known: bool, span: Span) -> EvalResult<()> {
        let piece: Value = if is_known { "".into() } else { Unknown::derived(Type::String, [value]).into() };
        self.push(piece.marked(value.marks()), span)
    }
}

/// A resource's attribute counts as set, here as in rules.
fn may_be_null(unknown: &Unknown) -> bool {
    !unknown.not_null && unknown.resources().next().is_none()
}

impl Evaluator<'_> {
    pub(crate) fn template(&self, parts: &[Part], span: Span, scope: &Scope<'_>) -> EvalResult {
        let mut pieces = Pieces::default();
        self.render_parts(parts, &mut pieces, span, scope)?;
        Ok(normalised(Value::concatenate(&pieces.values)))
    }

    fn render_parts(
        &self,
        parts: &[Part],
        pieces: &mut Pieces,
        span: Span,
        scope: &Scope<'_>,
    ) -> EvalResult<()> {
        for part in parts {
            match part {
                Part::Text(text) => pieces.push(text.clone().into(), span)?,
                Part::Interpolation(expr) => {
                    let piece = self.evaluate_as(expr, &Type::String, "an interpolated value", scope)?;
                    if piece.as_unknown().is_some_and(may_be_null) {
                        self.note_if_doubtful(&piece);
                    }
                    pieces.push(piece, span)?;
                }
                Part::If { condition, then, otherwise } => {
                    let condition = self.evaluate_as(condition, &Type::Bool, "the condition", scope)?;
                    pieces.steered_by(&condition, !condition.is_unknown(), span)?;
                    if let Some(holds) = condition.as_bool() {
                        self.render_parts(if holds { then } else { otherwise }, pieces, span, scope)?;
                    }
                }
                Part::For { over, body } => {
                    let collection = self.evaluate(&over.collection, scope)?;
                    let members = Members::of(&collection, over.collection.span)?;
                    pieces.steered_by(&collection, members.exact, span)?;
                    if members.exact {
                        self.iterate(over, &members, scope, |scope| {
                            self.render_parts(body, pieces, span, scope)
                        })?;
                    }
                }
            }
        }
        Ok(())
    }
}
