//! The rules that the audit's own findings are reported under.

use std::sync::{Arc, LazyLock};

use crate::model::{RuleInfo, Severity};

pub(crate) static LOCATOR: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
    RuleInfo::native(
        "drift-locator",
        Severity::High,
        "The recorded object is no longer there",
        "The object was deleted outside Terraform, or what locates it has changed. A deploy makes a new, \
         empty one, and can collide with a stand-in that was made by hand.",
        "Import the object that took its place, let the deploy create it again, or remove it from the \
         template.",
    )
});

pub(crate) static ORDINARY: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
    RuleInfo::native(
        "drift-ordinary",
        Severity::Medium,
        "The object was changed outside Terraform",
        "The live object differs from its recorded state. The change was not reviewed, and a deploy may \
         undo it or silently keep it.",
        "If the change is wanted, write it into the template. If not, deploy to undo it; what a deploy \
         keeps must be set in the template or undone by hand.",
    )
});

pub(crate) static PENDING: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
    RuleInfo::native(
        "plan-pending-change",
        Severity::Low,
        "The object is not as the template wants it",
        "The template was edited and not deployed, or a change made by hand was saved to the state, where \
         it no longer shows as drift.",
        "Deploy the change, or write the live value into the template.",
    )
});

/// The same rule under `--refresh`, where the template should already have been deployed.
pub(crate) static UNAPPLIED: LazyLock<Arc<RuleInfo>> =
    LazyLock::new(|| Arc::new(RuleInfo { severity: Severity::Medium, ..RuleInfo::clone(&PENDING) }));

pub(crate) fn all() -> [&'static Arc<RuleInfo>; 3] {
    [&LOCATOR, &ORDINARY, &PENDING]
}
