//! `moved` blocks.

use crate::model::InstanceKey;
use crate::template::syntax::{Accessor, Body, Expr, ExprKind};

/// A `moved` block's `to` and `from`, written as addresses.
pub(crate) fn endpoints(body: &Body) -> Option<(String, String)> {
    let endpoint = |name| address(&body.attribute(name)?.value);
    endpoint("to").zip(endpoint("from"))
}

fn address(expr: &Expr) -> Option<String> {
    let (start, accessors) = match &expr.kind {
        ExprKind::Name(name) => return Some(name.to_string()),
        // In the JSON syntax, an address is a string.
        ExprKind::Literal(text) => return text.as_str().map(str::to_owned),
        ExprKind::Traverse(start, accessors) => (start, accessors),
        _ => return None,
    };
    let step = |accessor: &Accessor| match accessor {
        Accessor::Attribute(name) => Some(format!(".{name}")),
        Accessor::Index(Expr { kind: ExprKind::Literal(key), .. }) => Some(match key.as_number() {
            Some(index) => format!("[{index}]"),
            None => InstanceKey::Name(key.as_str()?.into()).to_string(),
        }),
        _ => None,
    };
    std::iter::once(address(start)).chain(accessors.iter().map(step)).collect()
}
