//! The built-in rules mean the same to OPA.

use crate::programs::succeed;
use crate::support::repository;

#[test]
fn the_rego_tests_pass_under_opa() {
    succeed("opa", repository(), &["check", "--strict", "policies", "tests/policies"]);
    assert_eq!(succeed("opa", repository(), &["fmt", "--list", "policies", "tests/policies"]), "");
    assert!(succeed("opa", repository(), &["test", "policies", "tests/policies"]).starts_with("PASS: "));
}
