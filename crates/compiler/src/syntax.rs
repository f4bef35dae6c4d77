//! Questions about the syntax tree that need no scope.

use regorus::unstable::{Expr, Literal, LiteralStmt, Query};

/// The words that version 1 reserves and version 0 does not.
pub(crate) const KEYWORDS: [&str; 4] = ["contains", "every", "if", "in"];

/// The names of a reference made only of names, such as `data.a["b"]`.
pub(crate) fn static_path(expr: &Expr) -> Option<Vec<String>> {
    let (mut path, name) = match expr {
        Expr::Var { value, .. } => (Vec::new(), value),
        Expr::RefDot { refr, field, .. } => (static_path(refr)?, &field.1),
        Expr::RefBrack { refr, index, .. } => match &**index {
            Expr::String { value, .. } if value.as_string().is_ok_and(|name| is_word(name)) => {
                (static_path(refr)?, value)
            }
            _ => return None,
        },
        _ => return None,
    };
    path.push(name.as_string().ok()?.to_string());
    Some(path)
}

fn is_word(name: &str) -> bool {
    !name.starts_with(|c: char| c.is_ascii_digit())
        && !name.is_empty()
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

pub(crate) fn variable(expr: &Expr) -> Option<&str> {
    if let Expr::Var { span, .. } = expr { Some(span.text()) } else { None }
}

pub(crate) fn is_scalar(expr: &Expr) -> bool {
    matches!(
        expr,
        Expr::String { .. }
            | Expr::RawString { .. }
            | Expr::Number { .. }
            | Expr::Bool { .. }
            | Expr::Null { .. }
    )
}

pub(crate) fn is_constant(expr: &Expr) -> bool {
    let is_literal = matches!(expr, Expr::Array { .. } | Expr::Set { .. } | Expr::Object { .. });
    is_scalar(expr) || (is_literal && children(expr).into_iter().all(is_constant))
}

/// The variables in the places of a pattern that can be bound.
pub(crate) fn pattern_names(expr: &Expr) -> Vec<&str> {
    match expr {
        Expr::Array { items, .. } => items.iter().flat_map(|item| pattern_names(item)).collect(),
        Expr::Object { fields, .. } => fields.iter().flat_map(|(_, _, value)| pattern_names(value)).collect(),
        _ => variable(expr).into_iter().collect(),
    }
}

/// In the order of evaluation. The parts of a comprehension are not among them.
pub(crate) fn children(expr: &Expr) -> Vec<&Expr> {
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

/// The terms and the body, if it is a comprehension.
pub(crate) fn comprehension(expr: &Expr) -> Option<(Vec<&Expr>, &Query)> {
    match expr {
        Expr::ArrayCompr { term, query, .. } | Expr::SetCompr { term, query, .. } => {
            Some((vec![term], query))
        }
        Expr::ObjectCompr { key, value, query, .. } => Some((vec![key, value], query)),
        _ => None,
    }
}

/// What a statement works out, not counting the body of an `every`.
pub(crate) fn subject(statement: &LiteralStmt) -> Option<&Expr> {
    match &statement.literal {
        Literal::Expr { expr, .. }
        | Literal::NotExpr { expr, .. }
        | Literal::SomeIn { collection: expr, .. }
        | Literal::Every { domain: expr, .. } => Some(expr),
        Literal::SomeVars { .. } => None,
    }
}

/// Adds every variable in an expression, those of inner bodies included.
pub(crate) fn mentions<'e>(expr: &'e Expr, found: &mut Vec<&'e str>) {
    found.extend(variable(expr));
    children(expr).into_iter().for_each(|child| mentions(child, found));
    if let Some((terms, query)) = comprehension(expr) {
        terms.into_iter().for_each(|term| mentions(term, found));
        query.stmts.iter().for_each(|statement| statement_mentions(statement, found));
    }
}

pub(crate) fn statement_mentions<'e>(statement: &'e LiteralStmt, found: &mut Vec<&'e str>) {
    let mocks = statement.with_mods.iter().map(|modifier| &*modifier.r#as);
    subject(statement).into_iter().chain(mocks).for_each(|expr| mentions(expr, found));
    if let Literal::Every { query, .. } = &statement.literal {
        query.stmts.iter().for_each(|inner| statement_mentions(inner, found));
    }
}

/// The variables that stand as indexes, and so take each key in turn unless they have a value.
pub(crate) fn index_names(expr: &Expr) -> Vec<&str> {
    let own = if let Expr::RefBrack { index, .. } = expr { pattern_names(index) } else { Vec::new() };
    children(expr).into_iter().flat_map(index_names).chain(own).collect()
}
