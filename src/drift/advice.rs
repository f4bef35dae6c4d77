//! What to do about one resource's drift, given what the next deploy does.

use super::rules;
use crate::model::{Finding, NextDeploy, Reason};

/// `None` for a finding that is not drift, or where the rule's own advice is as good as any.
pub(crate) fn advice(finding: &Finding) -> Option<&'static str> {
    let drift = finding.drift.as_ref()?;
    let is_locator = finding.rule.id == rules::LOCATOR.id;
    let kept = || drift.attributes.iter().filter(|attribute| attribute.next_deploy == NextDeploy::Keep);
    let is_kept_since = |reason: Reason| kept().any(|it| it.reason.as_ref() == Some(&reason));
    Some(match drift.next_deploy {
        _ if !drift.destroys.is_empty() => {
            "Do not deploy yet: that would destroy an object that holds data or that others rely on. Restore \
             what changed, or write the live value into the template, until the plan no longer replaces it."
        }
        NextDeploy::Unknown => return None,
        NextDeploy::Recreate
            if drift.attributes.iter().any(|it| it.reason == Some(Reason::TakesOtherObject)) =>
        {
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
        NextDeploy::Keep if is_kept_since(Reason::Unmanaged) => {
            "Remove it by hand, or add it to the template. If another stack manages it, audit both in one run."
        }
        NextDeploy::Keep if is_kept_since(Reason::Unset) => {
            "Undo the change by hand, or set the value that you want in the template so that deploys enforce it."
        }
        NextDeploy::Keep if is_kept_since(Reason::Ignored) => {
            "If the change is not wanted, undo it by hand or take it out of `ignore_changes`."
        }
        NextDeploy::Keep if is_kept_since(Reason::Adopted) => {
            "Nothing to edit: the template agrees. A deploy or `apply -refresh-only` records the change."
        }
        NextDeploy::Keep if is_kept_since(Reason::ReadOnly) => {
            "No template can set this. Find out what changed or recreated the object, then record it with \
             `apply -refresh-only`."
        }
        NextDeploy::Keep if kept().all(|attribute| attribute.planned.is_none()) => {
            "The object is leaving this stack. Check that the change does not mean that someone still uses it."
        }
        NextDeploy::Keep => "If the change is not wanted, undo it by hand or set the value in the template.",
    })
}
