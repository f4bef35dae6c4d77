//! The rules that drift findings are reported under.

use std::sync::{Arc, LazyLock};

use crate::model::{RuleInfo, Severity};

pub(super) static LOCATOR: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
    Arc::new(RuleInfo {
        id: "drift-locator".into(),
        severity: Severity::High,
        title: "The recorded object is no longer there".into(),
        description: "The object was deleted outside Terraform, or what locates it has changed. A deploy \
                      makes a new, empty one, and can collide with a stand-in that was made by hand."
            .into(),
        fix: "Import the object that took its place, let the deploy create it again, or remove it from the \
              template."
            .into(),
    })
});

pub(super) static ORDINARY: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
    Arc::new(RuleInfo {
        id: "drift-ordinary".into(),
        severity: Severity::Medium,
        title: "The object was changed outside Terraform".into(),
        description: "The live object differs from its recorded state. The change was not reviewed, and a \
                      deploy may undo it or silently keep it."
            .into(),
        fix: "If the change is wanted, write it into the template. If not, deploy to undo it; what a deploy \
              keeps must be set in the template or undone by hand."
            .into(),
    })
});

pub(super) static DESTROYS_DATA: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
    Arc::new(RuleInfo {
        id: "plan-destroys-data".into(),
        severity: Severity::High,
        title: "The plan destroys an object that holds data".into(),
        description: "Deleting or replacing this object loses what it stores, and no later deploy brings \
                      that back."
            .into(),
        fix: "Undo the edit that forces it, or use a moved or removed block to keep the object. If the loss \
              is intended, back the data up and pass --accept plan-destroys-data=ADDRESS."
            .into(),
    })
});

/// `drift-locator`, `drift-ordinary` and `plan-destroys-data`.
pub fn rules() -> [Arc<RuleInfo>; 3] {
    [LOCATOR.clone(), ORDINARY.clone(), DESTROYS_DATA.clone()]
}
