//! What to do about one resource's drift, given what the next deploy does.

use super::outcome::{ACCEPTED, ADOPTED, IGNORED, READ_ONLY, UNSET};
use super::rules;
use crate::model::{Finding, NextDeploy};

/// `None` for a finding that is not drift, or where the rule's own advice is as good as any.
pub fn advice(finding: &Finding) -> Option<&'static str> {
    let drift = finding.drift.as_ref()?;
    let is_locator = finding.rule.id == rules::LOCATOR.id;
    let kept = || drift.attributes.iter().filter(|attribute| attribute.next_deploy == NextDeploy::Keep);
    let is_kept_since = |(_, reason): (NextDeploy, &str)| kept().any(|it| it.reason == Some(reason));
    Some(match drift.next_deploy {
        NextDeploy::Unknown => return None,
        NextDeploy::Recreate if drift.attributes.iter().any(|it| it.reason == Some(ACCEPTED.1)) => {
            "If this is the right object, record it with `apply -refresh-only`. If not, import the right one."
        }
        NextDeploy::Recreate => {
            "If another object took its place, import that one. If it is no longer wanted, remove it from the \
             template. Otherwise deploy: the new object starts empty."
        }
        NextDeploy::Keep if is_locator => "Nothing to edit: the next deploy brings the state up to date.",
        NextDeploy::Replace => {
            "To keep the object, write the live value into the template before the next deploy. Otherwise back \
             up its data first."
        }
        NextDeploy::Revert if kept().next().is_none() => {
            "Deploy to undo the change. To keep it, write the live value into the template first."
        }
        NextDeploy::Revert => {
            "Deploy to undo what is marked revert. What is marked keep must be set in the template or undone by hand."
        }
        NextDeploy::Keep if is_kept_since(UNSET) => {
            "Undo the change by hand, or set the value that you want in the template so that deploys enforce it."
        }
        NextDeploy::Keep if is_kept_since(IGNORED) => {
            "If the change is not wanted, undo it by hand or take it out of `ignore_changes`."
        }
        NextDeploy::Keep if is_kept_since(ADOPTED) => {
            "Nothing to edit: the template agrees. A deploy or `apply -refresh-only` records the change."
        }
        NextDeploy::Keep if is_kept_since(READ_ONLY) => {
            "No template can set this. Find out what changed or recreated the object, then record it with \
             `apply -refresh-only`."
        }
        NextDeploy::Keep if kept().all(|attribute| attribute.planned.is_none()) => {
            "The object is leaving this stack. Check that the change does not mean that someone still uses it."
        }
        NextDeploy::Keep => "If the change is not wanted, undo it by hand or set the value in the template.",
    })
}
