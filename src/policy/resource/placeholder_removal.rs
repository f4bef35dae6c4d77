//! Takes the placeholders out of a rule's input, to see whether the rule passes only because of them.

use std::collections::BTreeMap;

use driftgate_compiler::Relation;
use regorus::Value as Rego;
use regorus::value::Array;

use super::placeholders::Placeholder;
use super::rule_input::Inputs;
use super::subjects::SubjectId;
use crate::model::{AttrPath, Cause, Step};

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
    pub(crate) fn may_have_placeholders(
        &self,
        subject: SubjectId,
        relations: &BTreeMap<String, Relation>,
    ) -> bool {
        !self.subjects[subject].placeholders.is_empty()
            || (self.subjects.has_open_counts && !relations.is_empty())
    }

    /// Takes the placeholders out of a rule's input, and gives the first of them.
    pub(crate) fn remove_placeholders(
        &self,
        subject: SubjectId,
        relations: &BTreeMap<String, Relation>,
        input: &mut Rego,
    ) -> Option<Placeholder> {
        let mut first = None;
        for placeholder in &self.subjects[subject].placeholders {
            if let Some(list) = entry(input, "values").and_then(|values| list_at(values, &placeholder.path)) {
                list.clear();
                first.get_or_insert_with(|| placeholder.clone());
            }
        }
        let address = |id: SubjectId| &self.subjects[id].resource.address;
        // Two blocks with unknown counts mostly share their condition.
        let may_be_absent =
            |member: &&SubjectId| address(**member).open_counts() > address(subject).open_counts();
        for (name, relation) in relations.iter().filter(|(_, relation)| relation.via.is_none()) {
            let members = self.relations.of(subject, relation).members;
            let Some(uncertain) = members.subjects.iter().find(may_be_absent) else { continue };
            let path = [Step::from("related"), Step::from(name.as_str())];
            let Some(list) = list_at(input, &path) else { continue };
            let mut each = members.subjects.iter();
            list.retain(|_| each.next().filter(may_be_absent).is_none());
            let cause = Cause::Withheld(format!("{} may have no instance", address(*uncertain)).into());
            first.get_or_insert(Placeholder { path: AttrPath::default(), causes: vec![cause] });
        }
        first
    }
}
