//! The rules that objections to a plan are reported under.

use std::sync::{Arc, LazyLock};

use crate::model::{RuleInfo, Severity};

pub(crate) static DESTROYS_DATA: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
    RuleInfo::native(
        "plan-destroys-data",
        Severity::High,
        "The plan destroys an object that holds data",
        "Deleting or replacing this object loses what it stores, and no later deploy brings that back.",
        "Undo the edit that forces it, or use a moved or removed block to keep the object. If the loss is \
         intended, back the data up and pass --accept plan-destroys-data=ADDRESS.",
    )
});

pub(crate) static DESTROYS_SERVICE: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
    RuleInfo::native(
        "plan-destroys-service",
        Severity::High,
        "The plan takes away something that others rely on",
        "Others reach this object or stand on it. A new one has another address or id, so they stay cut off \
         until each is pointed to it.",
        "Undo the edit that forces it, or use a moved or removed block to keep the object. If it is intended, \
         move its users first and pass --accept plan-destroys-service=ADDRESS.",
    )
});

pub(crate) static MASS_DELETION: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
    RuleInfo::native(
        "plan-mass-deletion",
        Severity::High,
        "The plan deletes much of the stack",
        "A plan like this often comes from the wrong workspace or variables, or from a module that was renamed.",
        "Check the workspace and the variables, and add moved blocks for what was renamed. If it is intended, \
         pass --accept plan-mass-deletion.",
    )
});

pub(crate) static REMOVES_GUARD: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
    RuleInfo::native(
        "plan-removes-guard",
        Severity::High,
        "The plan removes a protection from something that stays",
        "Nothing breaks when a protection goes, so its loss is noticed only once it was needed.",
        "Keep the protection. If it is meant to go, pass --accept plan-removes-guard=ADDRESS.",
    )
});

pub(crate) static OVER_BUDGET: LazyLock<Arc<RuleInfo>> = LazyLock::new(|| {
    RuleInfo::native(
        "plan-over-budget",
        Severity::High,
        "The plan adds more to the monthly bill than it may",
        "By RFS's estimate, the new resources cost more than `[gate] max_monthly_cost`. Prepaid ones are charged at once.",
        "Choose fewer or smaller resources. If the cost is intended, pass --accept plan-over-budget.",
    )
});

pub(crate) fn all() -> [&'static Arc<RuleInfo>; 5] {
    [&DESTROYS_DATA, &DESTROYS_SERVICE, &MASS_DELETION, &OVER_BUDGET, &REMOVES_GUARD]
}
