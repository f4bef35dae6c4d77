//! The resource that another one configures, found as a rule's relations are.

use driftgate_compiler::{Names, Outside, Relation};
use rustc_hash::FxHashMap;

use super::relations::Relations;
use super::subjects::{ResourceIndex, SubjectId};
use crate::model::{Stack, Str};
use crate::policy::pattern::kind_matches;

/// By the address of each resource that matches `parts`, the one `owner` that its `attribute` surely names.
pub(crate) fn owners(stack: &Stack, parts: &str, attribute: &str, owner: &str) -> FxHashMap<Str, Str> {
    let subjects = ResourceIndex::new(stack, stack.main_view());
    let relations = Relations::new(&subjects);
    let types = Names::Bare(owner.into());
    let to = Names::Bare(attribute.into());
    let relation = Relation { types, to, by: Names::default(), via: None, outside: Outside::Unknown };
    let address = |subject: SubjectId| subjects[subject].resource.address.text().clone();
    let pair = |part: &SubjectId| {
        let related = relations.of(*part, &relation);
        match (&related.members.subjects[..], related.unresolved) {
            ([owner], None) => Some((address(*part), address(*owner))),
            _ => None,
        }
    };
    let kinds = subjects.by_kind.iter().filter(|(kind, _)| kind_matches(parts, kind));
    kinds.flat_map(|(_, parts)| parts).filter_map(pair).collect()
}
