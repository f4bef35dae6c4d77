//! The strings that are written in the user's policies.

use std::sync::Arc;

use driftgate_compiler::Unit;
use rustc_hash::FxHashSet;

/// The verbs of `sprintf` that put a string in as it is, or in quotes.
const VERBS: [&str; 3] = ["%s", "%v", "%q"];

#[derive(Default)]
pub(crate) struct Phrases {
    strings: FxHashSet<Arc<str>>,
    /// Each as the texts around its verbs.
    formats: Vec<Vec<String>>,
}

impl Phrases {
    pub(crate) fn of(units: &[Arc<Unit>]) -> Self {
        let items = units.iter().flat_map(|unit| &unit.items);
        let strings: FxHashSet<Arc<str>> =
            items.flat_map(|item| item.mentions.strings.iter().cloned()).collect();
        let format = |text: &Arc<str>| {
            let alike = text.replace("%v", "%s").replace("%q", "\"%s\"");
            alike.split("%s").map(str::to_owned).collect()
        };
        let formats = strings.iter().filter(|text| VERBS.iter().any(|verb| text.contains(verb))).map(format);
        Self { formats: formats.collect(), strings }
    }

    /// Whether the text is one of them, or one with its verbs filled in by others or by texts that are public.
    pub(crate) fn render(&self, text: &str, is_public: &dyn Fn(&str) -> bool) -> bool {
        let is_known = |part: &str| self.strings.contains(part) || is_public(part);
        let fills = |format: &Vec<String>| {
            let [first, middle @ .., last] = format.as_slice() else { return None };
            let inner = text.strip_prefix(first.as_str())?.strip_suffix(last.as_str())?;
            let rest = middle.iter().try_fold(inner, |rest, between| {
                let (part, rest) = rest.split_once(between.as_str())?;
                is_known(part).then_some(rest)
            });
            rest.filter(|part| is_known(part))
        };
        is_known(text) || self.formats.iter().any(|format| fills(format).is_some())
    }
}
