//! One placeholder represents an unknown number of blocks or instances. That number may be zero, so a rule must
//! not pass only because the placeholder is there.

use crate::model::{AttrPath, Cause, Refinement, Step, Value};
use crate::policy::outcome::RuleResult;

/// A list that may be empty, or with no path, a related resource that may not exist.
#[derive(Clone)]
pub(crate) struct Placeholder {
    pub path: AttrPath,
    pub causes: Vec<Cause>,
}

impl Placeholder {
    /// The outermost lists of unknown length.
    pub(crate) fn all_in(values: &Value) -> Vec<Self> {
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

    pub(crate) fn into_outcome(self) -> RuleResult {
        RuleResult::undecided(self.path, self.causes)
    }
}
