//! Rego on which plain regorus differs from OPA gives OPA's answer here.

use crate::support::{Run, driftgate, repository};

#[test]
fn every_reproducer_passes() {
    let folder = repository().join("crates/compiler/tests/reproducers");
    let count: usize =
        ["v0", "v1"].iter().map(|version| folder.join(version).read_dir().unwrap().count()).sum();
    let run = Run::of(driftgate(&folder).args(["policy", "test", "v0", "v1"]), b"");
    assert_eq!((run.code, run.stdout.trim()), (0, &*format!("{count} passed, 0 failed")), "{run:#?}");
}
