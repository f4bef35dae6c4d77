//! The private hooks of an RFS account. Each has the package `policy`, so each gets packages of its own here.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use driftgate_compiler::Unit;
use rustc_hash::FxHashSet;

use super::document_policy::Policy;
use super::files::{compiled, rego_in_archive};
use super::hosted::word_for;
use crate::fs::archive::is_zip;
use crate::fs::{text_of, unreadable};
use crate::model::{Code, Diagnostic, RuleInfo, Severity, Str};

const PACKAGE: &str = "data.policy";

#[derive(Debug)]
pub struct Hook {
    pub name: String,
    /// What reports call it.
    pub address: Str,
    pub only_warns: bool,
    /// One Rego file, or a zip archive.
    pub bytes: Vec<u8>,
}

/// Hooks with the package in which each decides.
pub(super) struct Hooks<'a>(Vec<(String, &'a Hook)>);

impl<'a> Hooks<'a> {
    pub(super) fn new(hooks: &'a [Hook]) -> Self {
        let mut taken = FxHashSet::default();
        let named = hooks.iter().map(|hook| {
            let mut package = format!("data.hooks.{}", word_for(&hook.name));
            while !taken.insert(package.clone()) {
                package.push('_');
            }
            (package, hook)
        });
        Self(named.collect())
    }

    /// Compiled, and not yet connected.
    pub(super) fn units(&self, problems: &mut Vec<Diagnostic>) -> Vec<(PathBuf, Unit)> {
        let each = self.0.iter().map(|(package, hook)| units_of(hook, package));
        let units = each.filter_map(|units| units.map_err(|problem| problems.push(problem)).ok()).flatten();
        units.map(|unit| (unit.path.clone().into(), unit)).collect()
    }

    /// RFS reads only `hook_result`, so a hook's `deny` is a helper like any other. Its failure mode gives the severity.
    pub(super) fn keep_decisions(&self, policies: &mut Vec<Policy>) -> Vec<Diagnostic> {
        let mut problems = Vec::new();
        for (package, hook) in &self.0 {
            let helpers = helpers_of(package) + ".";
            policies.retain(|policy| !policy.package.starts_with(&helpers));
            let policy = policies.iter_mut().find(|policy| policy.package == *package);
            let decision = policy.and_then(|policy| {
                policy.rules.retain(|rule| rule.is_hook());
                policy.exception = None;
                policy.rules.first_mut()
            });
            let Some(decision) = decision else {
                let message = format!(
                    "{} has no `hook_result` in the package `policy`, so it stops nothing",
                    hook.address
                );
                problems.push(Diagnostic::warning(Code::IdleHook, message, None));
                continue;
            };
            let severity = if hook.only_warns { Severity::Low } else { Severity::High };
            let title = format!("Refused by hook {}", hook.name);
            decision.info = Arc::new(RuleInfo { severity, title, ..RuleInfo::clone(&decision.info) });
        }
        problems
    }
}

/// Where the other packages of a hook's archive go.
fn helpers_of(package: &str) -> String {
    package.replacen("data.hooks", "data.hook_helpers", 1)
}

fn units_of(hook: &Hook, package: &str) -> Result<Vec<Unit>, Diagnostic> {
    let files = match is_zip(&hook.bytes) {
        true => rego_in_archive(&hook.bytes).map_err(|error| unreadable(&hook.address, &error))?,
        false => vec![("policy.rego".into(), hook.bytes.clone())],
    };
    let compile = |(inside, bytes): (PathBuf, Vec<u8>)| {
        let name = format!("{}/{}", hook.address, inside.display()).into();
        compiled(&name, &text_of(&name, bytes)?)
    };
    let mut units: Vec<Unit> = files.into_iter().map(compile).collect::<Result<_, _>>()?;
    let written: BTreeSet<String> = units.iter().map(|unit| unit.package.clone()).collect();
    for from in &written {
        let to =
            if from == PACKAGE { package.to_owned() } else { from.replacen("data", &helpers_of(package), 1) };
        units.iter_mut().for_each(|unit| unit.rename_package(from, &to));
    }
    Ok(units)
}
