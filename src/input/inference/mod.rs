//! Decides what a plan's `configuration` can, for the resources that no template has settled.
//!
//! The section lists the references of each argument, but not the expression around them, and it omits locals and
//! `dynamic` blocks. `docs/gate.md` gives the two assumptions that bridge this.

mod documents;
mod dynamic_blocks;
mod literals;
mod providers;

use rayon::prelude::*;

use self::documents::Documents;
use self::dynamic_blocks::without_unknown_inputs;
use self::literals::Texts;
pub(crate) use self::providers::providers;
use super::configuration::{Assumptions, Configuration};
use super::references::Links;
use crate::model::{InferredSource, Marks, Resource, Stack, Value};

/// `is_settled` is asked of each position in the stack.
pub(crate) fn infer(
    configuration: &Configuration,
    stack: &mut Stack,
    is_settled: impl Fn(usize) -> bool + Sync,
) {
    let is_open = |(at, resource): &(usize, &Resource)| resource.planned.is_some() && !is_settled(*at);
    let open: Vec<(usize, &Resource)> = stack.resources.iter().enumerate().filter(is_open).collect();
    if open.is_empty() {
        return;
    }
    let links = Links::new(configuration, &stack.resources);
    let static_blocks = without_unknown_inputs(configuration, &links, &stack.resources);
    let documents = Documents::new(configuration, &links, &stack.resources);
    let texts = Texts::new(configuration, stack);
    let infer_one = |(at, resource): (usize, &Resource)| {
        let has_no_dynamic_blocks = static_blocks.contains(&resource.address.block());
        let assumptions = Assumptions { has_no_dynamic_blocks, refine: &|it| documents.substitute(it) };
        let may_change = has_no_dynamic_blocks || !documents.is_empty();
        let planned = may_change.then(|| configuration.refined(resource, &links, Some(assumptions)));
        (
            at,
            planned.flatten().filter(|new| resource.planned.as_ref() != Some(new)),
            texts.source_of(resource),
        )
    };
    let inferred: Vec<(usize, Option<Value>, InferredSource)> = open.into_par_iter().map(infer_one).collect();
    for (at, planned, source) in inferred {
        stack.rests_on_configuration |= planned.is_some();
        stack.sensitive.extend(source.unhashed.iter().map(|(_, text)| text.clone().marked(Marks::SENSITIVE)));
        let resource = &mut stack.resources[at];
        resource.planned = planned.or(resource.planned.take());
        resource.inferred_source = Some(source);
    }
}
