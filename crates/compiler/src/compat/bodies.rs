//! Rules with more than one body.

use regorus::unstable::RuleBody;

/// Version 0 lets several bodies share a head, and regorus gives the later ones no value. So each is written
/// as a rule of its own, with the `else` clauses that do follow it. Reproducer: `shared_head`.
pub(crate) fn starts_own_rule(body: &RuleBody) -> bool {
    !body.is_else
}

/// regorus gives no value to an `else` that leaves it out, if the head has one. Reproducer: `else_without_value`.
pub(crate) fn else_keyword(body: &RuleBody, head_has_value: bool) -> &'static str {
    if head_has_value && body.assign.is_none() { " else := true" } else { " else" }
}
