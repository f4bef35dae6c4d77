//! Whether a plan adds more to the bill than it may.

use super::rules;
use crate::model::{Action, AnyAddress, CostEstimate, Finding, Stack, Status, listed};

/// For a plan of RFS. What has no price could cost anything, so the result is then unknown.
pub(crate) fn over_budget(stack: &Stack, cost: Option<&CostEstimate>, budget: f64) -> Option<Finding> {
    let creates = || stack.resources.iter().any(|it| it.is_current() && it.action() == Some(Action::Create));
    let (status, message) = match cost {
        Some(CostEstimate { monthly, currency, .. }) if *monthly > budget => {
            (Status::Fail, format!("The plan adds {monthly:.2} {currency} a month, and may add {budget:.2}."))
        }
        Some(CostEstimate { unpriced, .. }) if !unpriced.is_empty() => (
            Status::Unknown,
            format!("cannot be decided, since RFS has no price by time for {}", listed(unpriced)),
        ),
        None if creates() => (
            Status::Unknown,
            "cannot be decided without RFS's price estimate; give a saved one with --prices".to_owned(),
        ),
        _ => return None,
    };
    Some(Finding {
        status,
        ..Finding::new(rules::OVER_BUDGET.clone(), stack, AnyAddress::whole_stack(), message)
    })
}
