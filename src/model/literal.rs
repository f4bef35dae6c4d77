//! What a plan's `configuration` shows of a resource's source text, when no template does.

use super::{AttrPath, Str, Value};

#[derive(Clone, Debug, Default)]
pub struct InferredSource {
    pub literals: Vec<Literal>,
    /// The arguments of which the plan holds only a hash, each with its text, which may be unknown.
    pub unhashed: Vec<(Str, Value)>,
}

/// A planned string that is, or may be, written in the template.
#[derive(Clone, Debug)]
pub struct Literal {
    pub path: AttrPath,
    /// `None` if the plan does not hold it. The path may then be that of a whole collection.
    pub text: Option<Str>,
    pub is_certain: bool,
}

impl Value {
    pub fn looks_like_hash(&self) -> bool {
        self.as_str()
            .is_some_and(|text| text.len() >= 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit()))
    }
}
