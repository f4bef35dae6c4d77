//! Chooses the parts of a statement that are worked out before it, in statements of their own.
//!
//! There are two reasons. OPA does so for the operands of a `not`, which therefore fails if one is undefined. And
//! regorus stops at 64 levels of evaluation, counting each expression that encloses a call.

use regorus::unstable::{BoolOp, Expr, Literal};

use super::expressions::static_path;
use super::writer::Writer;

/// In the order of evaluation. The body of a comprehension is not among them.
pub fn children(expr: &Expr) -> Vec<&Expr> {
    let children = match expr {
        Expr::Array { items, .. } | Expr::Set { items, .. } | Expr::Call { params: items, .. } => {
            items.iter().collect()
        }
        Expr::Object { fields, .. } => fields.iter().flat_map(|(_, key, value)| [key, value]).collect(),
        Expr::ArithExpr { lhs, rhs, .. }
        | Expr::AssignExpr { lhs, rhs, .. }
        | Expr::BinExpr { lhs, rhs, .. }
        | Expr::BoolExpr { lhs, rhs, .. } => vec![lhs, rhs],
        Expr::Membership { key, value, collection, .. } => key.iter().chain([value, collection]).collect(),
        Expr::RefDot { refr, .. } | Expr::UnaryExpr { expr: refr, .. } => vec![refr],
        Expr::RefBrack { refr, index, .. } => vec![refr, index],
        _ => Vec::new(),
    };
    children.into_iter().map(|child| &**child).collect()
}

pub fn is_comprehension(expr: &Expr) -> bool {
    matches!(expr, Expr::ArrayCompr { .. } | Expr::SetCompr { .. } | Expr::ObjectCompr { .. })
}

/// What OPA takes out of a negated expression. A reference that is compared for equality stays in.
fn prerequisites<'e>(expr: &'e Expr, is_operand: bool, found: &mut Vec<&'e Expr>) {
    match expr {
        Expr::BoolExpr { op: BoolOp::Eq, .. } | Expr::AssignExpr { .. } if !is_operand => {
            children(expr).into_iter().for_each(|side| prerequisites(side, true, found));
        }
        Expr::RefDot { refr, .. } => prerequisites(refr, true, found),
        Expr::RefBrack { refr, index, .. } => {
            prerequisites(refr, true, found);
            operands(index, found);
        }
        _ if is_operand => operands(expr, found),
        _ => children(expr).into_iter().for_each(|child| operands(child, found)),
    }
}

/// The parts of an operand that may be undefined.
fn operands<'e>(expr: &'e Expr, found: &mut Vec<&'e Expr>) {
    match expr {
        Expr::Array { .. } | Expr::Set { .. } | Expr::Object { .. } => {
            children(expr).into_iter().for_each(|child| operands(child, found));
        }
        _ if static_path(expr)
            .is_some_and(|path| path == ["input", "values"] || path == ["input", "type"]) => {}
        _ if !children(expr).is_empty() => found.push(expr),
        _ => {}
    }
}

impl Writer<'_> {
    /// Inner parts come before those that hold them.
    pub fn parts_to_hoist<'e>(&self, literal: &'e Literal) -> Vec<&'e Expr> {
        match literal {
            Literal::NotExpr { expr, .. } => {
                let mut found = Vec::new();
                prerequisites(expr, false, &mut found);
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
    pub fn nested_parts<'e>(&self, expr: &'e Expr) -> Vec<&'e Expr> {
        if self.iterates(expr) {
            return Vec::new();
        }
        let is_deep = |part: &&Expr| match part {
            Expr::Call { fcn, .. } => !self.is_builtin(&self.function_name(fcn)),
            _ => is_comprehension(part),
        };
        let with_own = |child| self.nested_parts(child).into_iter().chain(Some(child).filter(is_deep));
        children(expr).into_iter().flat_map(with_own).collect()
    }

    /// Whether an index in it gives a variable its values. A part that uses that variable could not go first.
    pub fn iterates(&self, expr: &Expr) -> bool {
        matches!(expr, Expr::RefBrack { index, .. } if self.is_open(index))
            || children(expr).into_iter().any(|child| self.iterates(child))
    }
}
