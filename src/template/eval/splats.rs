//! Remembers each splat of a long list. In `element(x[*].id, count.index)`, every instance would repeat it.

use std::sync::Arc;

use super::evaluator::{EvalResult, Evaluator};
use super::instance::Scope;
use crate::model::{Kind, Span, Value};
use crate::template::syntax::{Accessor, ExprKind};

const LONG_LIST: usize = 16;

pub(crate) struct Splat {
    source: Value,
    result: Value,
    may_have_failed: bool,
}

impl Evaluator<'_> {
    /// `rest` is what follows the splat. `compute` is not called if the same list was last given at this place.
    pub(super) fn remembered_splat(
        &self,
        (source, rest): (&Value, &[Accessor]),
        span: Span,
        scope: &Scope<'_>,
        compute: impl FnOnce() -> EvalResult,
    ) -> EvalResult {
        let is_fixed =
            |it: &Accessor| !matches!(it, Accessor::Index(key) if !matches!(key.kind, ExprKind::Literal(_)));
        if source.items().len() < LONG_LIST || !rest.iter().all(is_fixed) {
            return compute();
        }
        let place = (span, rest.len(), scope.is_tried);
        let is_same = |last: &&Splat| match (last.source.kind(), source.kind()) {
            (Kind::Seq(a), Kind::Seq(b)) => Arc::ptr_eq(a, b) && last.source.marks() == source.marks(),
            _ => false,
        };
        let outer = self.may_have_failed.get();
        if let Some(last) = self.splats.borrow().get(&place).filter(is_same) {
            self.may_have_failed.set(outer || last.may_have_failed);
            return Ok(last.result.clone());
        }
        self.may_have_failed.set(false);
        let result = compute();
        let may_have_failed = self.may_have_failed.get();
        self.may_have_failed.set(outer || may_have_failed);
        let splat = Splat { source: source.clone(), result: result?, may_have_failed };
        Ok(self.splats.borrow_mut().entry(place).insert_entry(splat).get().result.clone())
    }
}
