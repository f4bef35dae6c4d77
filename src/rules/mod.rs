//! Every rule that a configuration or a comment may name, and which jobs can report it.

use std::sync::Arc;

use crate::model::suggest::suggestion;
use crate::model::{Job, RuleInfo, Stage};
use crate::policy::{Catalogue, wildcard_matches};
use crate::{drift, package_check, plan};

/// The rules that are not written in Rego, each with the job that looks for it everywhere.
fn native<'a>() -> impl Iterator<Item = (&'a str, Job)> {
    let of = |job| move |rule: &'static Arc<RuleInfo>| (&*rule.id, job);
    let drift = drift::rules::all().map(of(Job::Drift));
    drift.into_iter().chain(plan::rules::all().map(of(Job::Gate))).chain([("module-not-read", Job::Scan)])
}

fn ids(catalogue: &Catalogue) -> impl Iterator<Item = &str> {
    catalogue
        .known_ids()
        .chain(native().map(|(id, _)| id))
        .chain(package_check::RULES.iter().map(|rule| rule.id))
}

/// Why a rule's id, or a pattern of ids, names nothing. The reason does not repeat it.
pub fn fault_in_id(catalogue: &Catalogue, pattern: &str) -> Option<String> {
    let is_known = ids(catalogue).any(|id| wildcard_matches(pattern, id));
    (!is_known).then(|| match suggestion(pattern, ids(catalogue)) {
        none if none.is_empty() => "no rule has this id; `driftgate policy list` shows them".to_owned(),
        some => format!("no rule has this id{some}"),
    })
}

/// Whether a job that finds nothing in a stack shows that no run would. A plan decides what a template leaves
/// unknown, so only the template shows that for a rule that judges both.
pub fn is_settled_by(catalogue: &Catalogue, pattern: &str, job: Job, stage: Stage) -> bool {
    let is_template_scan = job == Job::Scan && stage == Stage::Template;
    let settles = |id: &str| match (native().find(|(own, _)| *own == id), catalogue.metadata(id)) {
        (Some((_, Job::Scan)), _) => is_template_scan,
        (Some((_, own)), _) => job == own,
        (None, Some(rule)) => {
            job == Job::Scan && rule.stages.iter().min_by_key(|it| **it as u8) == Some(&stage)
        }
        (None, None) => is_template_scan && catalogue.document_rules().any(|rule| *rule.id == *id),
    };
    ids(catalogue).filter(|id| wildcard_matches(pattern, id)).all(settles)
}
