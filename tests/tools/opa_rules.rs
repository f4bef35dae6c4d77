//! The built-in rules mean the same to OPA.

use crate::programs::succeed;
use crate::support::repository;

#[test]
fn the_rego_tests_pass_under_opa() {
    succeed("opa", repository(), &["check", "--strict", "policies"]);
    assert_eq!(succeed("opa", repository(), &["fmt", "--list", "policies"]), "");
    assert!(succeed("opa", repository(), &["test", "policies"]).starts_with("PASS: "));
}
