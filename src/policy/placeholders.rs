//! What stands for an unknown number of blocks or instances may stand for none. A pass must not rest on it.

use std::collections::BTreeMap;

use regorus::Value as Rego;
use regorus::value::Array;

use super::compile::Relation;
use super::outcome::RuleResult;
use super::rule_input::Inputs;
use crate::model::{Address, AttrPath, Cause, Refinement, Step, Value};

/// A list that may be empty, or with no path, a related resource that may not exist.
#[derive(Clone)]
pub struct Placeholder {
    path: AttrPath,
    causes: Vec<Cause>,
}

impl Placeholder {
    /// The outermost lists of unknown length.
    pub fn all_in(values: &Value) -> Vec<Self> {
        fn search(value: &Value, path: &mut Vec<Step>, found: &mut Vec<Placeholder>) {
            match value.as_unknown().map(|unknown| (&unknown.refinement, &unknown.causes)) {
                Some((Refinement::Elements(_), causes)) => {
                    found.push(Placeholder { path: AttrPath(path.clone()), causes: causes.to_vec() });
                }
                Some((Refinement::Like(inner), _)) => search(inner, path, found),
                _ if value.is_wholly_known() || value.as_map().is_some_and(|map| map.rest().is_some()) => {}
                _ => {
                    for (step, child) in value.steps() {
                        path.push(step);
                        search(child, path, found);
                        path.pop();
                    }
                }
            }
        }
        let mut found = Vec::new();
        search(values, &mut Vec::new(), &mut found);
        found
    }

    pub fn into_outcome(self) -> RuleResult {
        RuleResult::undecided(self.path, self.causes)
    }
}

/// How many unknown counts an address lies under.
pub fn open_counts(address: &str) -> usize {
    Address::open_counts(address)
}

fn entry<'a>(holder: &'a mut Rego, name: &str) -> Option<&'a mut Rego> {
    holder.as_object_mut().ok()?.get_mut(&name.into())
}

fn list_at<'a>(values: &'a mut Rego, path: &[Step]) -> Option<&'a mut Array> {
    let list = path.iter().try_fold(values, |holder, step| match step {
        Step::Key(name) => entry(holder, name),
        Step::Index(at) => holder.as_array_mut().ok()?.get_mut(*at),
    });
    list?.as_array_mut().ok()
}

impl Inputs<'_> {
    pub fn may_have_placeholders(&self, subject: usize, relations: &BTreeMap<String, Relation>) -> bool {
        !self.subjects.all[subject].placeholders.is_empty()
            || (self.subjects.has_open_counts && !relations.is_empty())
    }

    /// Takes the stand-ins out of a rule's input, and gives the first of them.
    pub fn remove_placeholders(
        &self,
        subject: usize,
        relations: &BTreeMap<String, Relation>,
        input: &mut Rego,
    ) -> Option<Placeholder> {
        let mut first = None;
        for placeholder in &self.subjects.all[subject].placeholders {
            if let Some(list) = entry(input, "values").and_then(|values| list_at(values, &placeholder.path)) {
                list.clear();
                first.get_or_insert_with(|| placeholder.clone());
            }
        }
        let address = |number: usize| self.subjects.all[number].resource.address.text();
        // Two blocks with unknown counts mostly share their condition.
        let is_doubtful = |member: &&usize| open_counts(address(**member)) > open_counts(address(subject));
        for (name, relation) in relations.iter().filter(|(_, relation)| relation.via.is_none()) {
            let members = self.relations.of(subject, relation).members;
            let Some(doubtful) = members.subjects.iter().find(is_doubtful) else { continue };
            let path = [Step::from("related"), Step::from(name.as_str())];
            let Some(list) = list_at(input, &path) else { continue };
            let mut each = members.subjects.iter();
            list.retain(|_| each.next().filter(is_doubtful).is_none());
            let cause = Cause::Withheld(format!("{} may have no instance", address(*doubtful)).into());
            first.get_or_insert(Placeholder { path: AttrPath::default(), causes: vec![cause] });
        }
        first
    }
}
