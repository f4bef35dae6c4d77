//! The built-in rules' own Rego tests and examples.

use crate::support::{Run, driftgate, repository};

#[test]
fn every_rego_test_and_example_passes() {
    let run = Run::of(driftgate(repository()).args(["policy", "test", "policies"]), b"");
    assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
}
