//! A module that was not read hides whole resources from every rule, so it is a finding.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::model::{Finding, Place, RuleInfo, Severity, Sources, Stack};

pub fn unread_module_rule() -> Arc<RuleInfo> {
    Arc::new(RuleInfo {
        id: "module-not-read".into(),
        severity: Severity::High,
        title: "Module was not read".into(),
        description: "Nothing that the module creates was checked.".into(),
        fix: "Run `tofu get` or `terraform get` in the root module before scanning, or scan a plan.".into(),
    })
}

pub fn unread_modules(stack: &Stack, sources: &Sources) -> Vec<Finding> {
    let findings = stack.unread_modules.iter().map(|module| {
        let finding =
            Finding::new(unread_module_rule(), stack, module.address.clone(), module.reason.clone());
        let keys = module.source.iter().map(|source| source_key(source)).collect();
        Finding { keys, ..finding }.at(Some(Place { written: module.call, origin: None }), sources)
    });
    findings.collect()
}

/// Tells a baseline that another module is now called. The `ref` and any credentials play no part.
fn source_key(source: &str) -> String {
    let address = source.split('?').next().and_then(|url| url.rsplit('@').next()).unwrap_or(source);
    format!("source-{}", hex::encode(&Sha256::digest(address)[..6]))
}
