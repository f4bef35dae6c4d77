mod expressions;
mod json;
mod mistakes;
mod spelling;
mod text;

use std::sync::Arc;

use super::{Expr, parse_native};
use crate::model::{FileRole, SourceFile, Sources};

fn source(text: &str) -> Arc<SourceFile> {
    Sources::default().add("main.tf".into(), FileRole::Template, text.to_owned())
}

/// `text` as the value of an attribute.
fn attribute(text: &str) -> Expr {
    let body = parse_native(&source(&format!("a = {text}\n")));
    body.unwrap_or_else(|error| panic!("{text:?}: {error}")).attributes.remove(0).value
}
