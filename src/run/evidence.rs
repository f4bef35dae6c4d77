//! Gives each failure the digests by which a baseline knows it again.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::model::{
    Address, AttrPath, Finding, InstanceKey, Mode, Resource, Stack, Stage, Status, Str, UnreadModule, Value,
    View,
};
use crate::policy::{Offence, evidence, unread_evidence, unread_module_rule};
use crate::redact::Secrets;

/// `view` is the one that the rules judged.
pub(crate) fn add_evidence(findings: &mut [Finding], stack: &Stack, view: View, secrets: &Secrets) {
    let current = stack.resources.iter().filter(|resource| resource.deposed.is_none());
    let resources: FxHashMap<&Str, &Resource> = current.map(|it| (it.address.text(), it)).collect();
    let unread: FxHashMap<&str, &UnreadModule> =
        stack.unread_modules.iter().map(|it| (it.address.as_str(), it)).collect();
    let unread_rule = unread_module_rule();
    let stage = if view == View::Planned { stack.stage } else { Stage::State };
    let failures = findings
        .par_iter_mut()
        .with_min_len(64)
        .filter(|it| it.underlying.unwrap_or(it.status) == Status::Fail);
    failures.for_each(|finding| {
        if let Some(module) = unread.get(&*finding.address).filter(|_| finding.rule.id == unread_rule.id) {
            let call = Address::in_root(Mode::Managed, "module".into(), "".into(), InstanceKey::None);
            finding.evidence = Some(unread_evidence(module, |value| secrets.mask(&call, &[], value)));
        } else if let Some(resource) = resources.get(&finding.address)
            && let Some(values) = resource.view(view).filter(|_| !finding.paths.is_empty())
        {
            let offences: Vec<Offence> = finding.paths.iter().map(|path| Offence::at(values, path)).collect();
            let shown = |path: &AttrPath, value: &Value| secrets.mask(&resource.address, path, value);
            finding.evidence = Some(evidence(&offences, stage, shown));
        }
    });
}
