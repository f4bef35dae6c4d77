//! A plan shows a nested block as unknown both when the provider will compute it and when it is a `dynamic` block with
//! an unknown `for_each`. The second needs an unknown value to read, which some resources cannot have.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::input::configuration::{Configuration, expressions_in, references_of};
use crate::input::references::Links;
use crate::model::{Action, Address, Cause, ModulePath, Resource};

/// Following more dependencies than this would not stay linear. Missing some only leaves a block undecided.
const MAX_DEPENDENCIES: usize = 256;

/// The addresses, without keys, of the changing blocks that can read nothing unknown.
pub(crate) fn without_unknown_inputs(
    configuration: &Configuration,
    links: &Links<'_>,
    resources: &[Resource],
) -> FxHashSet<String> {
    let mut graph =
        Graph { configuration, links, instances: FxHashMap::default(), direct: FxHashMap::default() };
    let mut changing = BTreeSet::new();
    for resource in resources.iter().filter(|resource| resource.planned.is_some()) {
        let block = resource.address.block();
        if resource.action().is_some_and(|action| action != Action::NoOp) {
            changing.insert(block.clone());
        }
        graph.instances.entry(block).or_insert(&resource.address);
    }
    let mut found = FxHashSet::default();
    for block in &changing {
        let Some(address) = graph.instances.get(block) else { continue };
        let scope = visible_scope(configuration, &address.module);
        let mut visible = changing.range(scope.clone()..).take_while(|other| other.starts_with(&scope));
        // Reading a block that depends on this one would be a cycle.
        if visible.all(|other| other == block || graph.dependencies(other).contains(block)) {
            found.insert(block.clone());
        }
    }
    found
}

/// The start of every address that an expression in this module can draw on.
fn visible_scope(configuration: &Configuration, module: &ModulePath) -> String {
    let mut scope = module.block();
    for segment in module.segments().iter().rev() {
        let Some(call) = configuration.blocks.get(&segment.full_block()) else { return String::new() };
        let arguments = call.expressions.iter().flat_map(expressions_in);
        let mut references: Vec<&str> = arguments.flat_map(references_of).collect();
        if references.iter().any(|reference| reference.starts_with("each.value")) {
            references.extend(call.for_each_expression.iter().flat_map(references_of));
        }
        references
            .retain(|it| !["each.", "count.", "path.", "terraform."].iter().any(|own| it.starts_with(own)));
        if references.is_empty() {
            break;
        }
        if references.iter().any(|reference| !reference.starts_with("var.")) {
            scope = segment.module;
        }
    }
    if scope.is_empty() { String::new() } else { format!("{scope}.") }
}

/// Which blocks refer to which, worked out on demand.
struct Graph<'a> {
    configuration: &'a Configuration,
    links: &'a Links<'a>,
    /// One instance of each block.
    instances: FxHashMap<String, &'a Address>,
    direct: FxHashMap<String, Rc<[String]>>,
}

impl Graph<'_> {
    /// The blocks that this one surely depends on, directly or not.
    fn dependencies(&mut self, block: &str) -> FxHashSet<String> {
        let (mut found, mut pending) = (FxHashSet::default(), vec![block.to_owned()]);
        while let Some(block) = pending.pop().filter(|_| found.len() < MAX_DEPENDENCIES) {
            pending.extend(self.direct(block).iter().filter(|it| found.insert((*it).clone())).cloned());
        }
        found
    }

    fn direct(&mut self, block: String) -> Rc<[String]> {
        let read = |block: &String| {
            let (Some(address), Some(written)) =
                (self.instances.get(block), self.configuration.blocks.get(block))
            else {
                return Rc::default();
            };
            let expressions = written.expressions.iter().flat_map(expressions_in);
            let causes = expressions
                .chain(&written.for_each_expression)
                .flat_map(|expression| self.links.trail(address, written, &[expression]).causes);
            let block_of = |cause| match cause {
                Cause::Attribute { resource, .. } => Some(resource.block()),
                _ => None,
            };
            causes.filter_map(block_of).collect()
        };
        self.direct.entry(block).or_insert_with_key(read).clone()
    }
}
