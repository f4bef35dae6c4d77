//! Works out some parts of a statement before it, in statements of their own.
//!
//! There are two reasons. OPA does so for the operands of a `not`, which therefore fails if one is undefined. And
//! regorus stops at 64 levels of evaluation, counting each expression that encloses a call.
//!
//! Reproducers: `negated_operand`, `deep_calls`.

use regorus::unstable::{BoolOp, Expr, Literal};

use crate::fragment::Fragment;
use crate::instrument::Need;
use crate::syntax::{children, comprehension, static_path, variable};
use crate::writer::Writer;

impl Writer<'_> {
    /// What OPA takes out of a negated expression. A reference that is compared for equality stays in.
    fn prerequisites<'e>(&self, expr: &'e Expr, is_operand: bool) -> Vec<&'e Expr> {
        match expr {
            Expr::BoolExpr { op: BoolOp::Eq, .. } | Expr::AssignExpr { .. } if !is_operand => {
                children(expr).into_iter().flat_map(|side| self.prerequisites(side, true)).collect()
            }
            Expr::Var { .. } => Vec::new(),
            Expr::RefDot { refr, .. } => self.prerequisites(refr, true),
            Expr::RefBrack { refr, index, .. } => {
                [self.prerequisites(refr, true), self.undefinable_parts(index)].concat()
            }
            _ if is_operand => self.undefinable_parts(expr),
            _ => children(expr).into_iter().flat_map(|child| self.undefinable_parts(child)).collect(),
        }
    }

    /// The parts of an operand that may be undefined.
    fn undefinable_parts<'e>(&self, expr: &'e Expr) -> Vec<&'e Expr> {
        if matches!(expr, Expr::Array { .. } | Expr::Set { .. } | Expr::Object { .. }) {
            return children(expr).into_iter().flat_map(|child| self.undefinable_parts(child)).collect();
        }
        let may_be_undefined = match static_path(expr).map(|path| self.qualified(path)).as_deref() {
            Some([_]) => false,
            Some(path) => path != ["input", "values"] && path != ["input", "type"],
            None => !children(expr).is_empty(),
        };
        if may_be_undefined { vec![expr] } else { Vec::new() }
    }

    pub(crate) fn hoist_all(&mut self, parts: Vec<&Expr>, modifiers: &Fragment) {
        for part in parts {
            let name = self.temporary();
            let fact = self.assign(&name, ":=", part, Need::Nothing, false);
            self.append(modifiers);
            self.hoisted.insert(part.eidx(), (name, fact));
        }
    }

    /// Inner parts come before those that hold them.
    pub(crate) fn parts_to_hoist<'e>(&self, literal: &'e Literal) -> Vec<&'e Expr> {
        match literal {
            Literal::NotExpr { expr, .. } => {
                let found = self.prerequisites(expr, false);
                found.into_iter().flat_map(|part| self.nested_parts(part).into_iter().chain([part])).collect()
            }
            Literal::Expr { expr, .. } => match &**expr {
                _ if self.iterates(expr) => Vec::new(),
                // An operand of these is no deeper than it would be in a statement of its own.
                Expr::AssignExpr { .. }
                | Expr::Membership { .. }
                | Expr::BoolExpr { op: BoolOp::Eq | BoolOp::Ne, .. } => {
                    children(expr).into_iter().flat_map(|side| self.nested_parts(side)).collect()
                }
                _ => self.nested_parts(expr),
            },
            Literal::SomeIn { collection: expr, .. } | Literal::Every { domain: expr, .. } => {
                self.nested_parts(expr)
            }
            Literal::SomeVars { .. } => Vec::new(),
        }
    }

    /// The comprehensions and calls of users' functions inside an expression.
    pub(crate) fn nested_parts<'e>(&self, expr: &'e Expr) -> Vec<&'e Expr> {
        // What `print` is given is not worked out at all.
        if self.iterates(expr) || matches!(expr, Expr::Call { fcn, .. } if variable(fcn) == Some("print")) {
            return Vec::new();
        }
        let is_deep = |part: &&Expr| match part {
            Expr::Call { fcn, .. } => self.callee(fcn).class.is_none(),
            _ => comprehension(part).is_some(),
        };
        let with_own = |child| self.nested_parts(child).into_iter().chain(Some(child).filter(is_deep));
        children(expr).into_iter().flat_map(with_own).collect()
    }

    /// Whether an index in it gives a variable its values. A part that uses that variable could not go first.
    pub(crate) fn iterates(&self, expr: &Expr) -> bool {
        matches!(expr, Expr::RefBrack { index, .. } if self.binds(index))
            || matches!(expr, Expr::Call { fcn, .. } if variable(fcn) == Some("walk"))
            || children(expr).into_iter().any(|child| self.iterates(child))
    }
}
