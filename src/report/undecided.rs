//! The blocking results that a plan leaves open for want of its template. They share one cure, so they get one message.

use std::collections::{BTreeMap, BTreeSet};

use super::printable::counted;
use super::wording;
use crate::model::{Cause, Finding, Status};

const MAX_RESOURCES: usize = 10;

pub(crate) struct Undecided {
    pub title: String,
    /// A resource, and what is open about it.
    pub resources: Vec<(String, String)>,
    /// How many more resources there are.
    pub more: usize,
}

pub(crate) fn lacks_template(finding: &Finding) -> bool {
    finding.status == Status::Unknown && finding.causes.contains(&Cause::NoTemplate)
}

pub(crate) fn gather(findings: &[Finding]) -> Option<Undecided> {
    let blocking: Vec<&Finding> = findings.iter().filter(|it| it.blocking && lacks_template(it)).collect();
    let mut by_resource: BTreeMap<String, (BTreeSet<&str>, BTreeSet<&str>)> = BTreeMap::new();
    for finding in &blocking {
        let (keys, rules) = by_resource.entry(wording::subject(finding)).or_default();
        keys.extend(finding.keys.iter().map(String::as_str));
        rules.insert(&finding.rule.id);
    }
    let list = |names: BTreeSet<&str>| names.into_iter().collect::<Vec<_>>().join(", ");
    let describe = |(subject, (keys, rules)): (String, (BTreeSet<&str>, _))| {
        let what = if keys.is_empty() { "a related resource".to_owned() } else { list(keys) };
        (subject, format!("{what}, needed by {}", list(rules)))
    };
    (!blocking.is_empty()).then(|| Undecided {
        title: format!(
            "{} cannot be decided from the plan alone",
            counted(blocking.len(), "blocking result")
        ),
        more: by_resource.len().saturating_sub(MAX_RESOURCES),
        resources: by_resource.into_iter().take(MAX_RESOURCES).map(describe).collect(),
    })
}
