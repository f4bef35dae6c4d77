//! Each repair in `src/compat` is still needed: plain regorus fails its reproducer.
//!
//! The `driftgate` crate runs the same files through `policy test`, and its second tier runs them through OPA.

use std::fs;
use std::path::{Path, PathBuf};

use regorus::{Engine, Value};

fn files_in(folder: &str) -> std::io::Result<Vec<PathBuf>> {
    fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))?.map(|entry| Ok(entry?.path())).collect()
}

/// Whether the `test_repair` of the package holds, with the settings that driftgate uses.
fn passes_in_regorus(package: &str, source: String, is_v0: bool) -> bool {
    let mut engine = Engine::new();
    engine.set_rego_v0(is_v0);
    engine.set_strict_builtin_errors(false);
    engine.add_policy(package.into(), source).is_ok()
        && engine
            .eval_rule(format!("data.{package}.test_repair"))
            .is_ok_and(|value| value == Value::Bool(true))
}

#[test]
fn a_test_that_needs_no_repair_passes() {
    assert!(passes_in_regorus("a", "package a\ntest_repair if abs(-1) == 1".into(), false));
    assert!(passes_in_regorus("a", "package a\ntest_repair { abs(-1) == 1 }".into(), true));
}

#[test]
fn every_reproducer_belongs_to_a_repair_and_fails_without_it() {
    let repairs: String =
        files_in("src/compat").unwrap().iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let mut mended = Vec::new();
    for version in ["v0", "v1"] {
        for path in files_in(&format!("tests/reproducers/{version}")).unwrap() {
            let name = path.file_name().unwrap().to_str().unwrap().trim_end_matches("_test.rego");
            let source = fs::read_to_string(&path).unwrap();
            assert!(repairs.contains(&format!("`{name}`")), "no repair names {name}");
            assert!(source.contains(&format!("\npackage {name}\n")), "{name} is in another package");
            if passes_in_regorus(name, source, version == "v0") {
                mended.push(name.to_owned());
            }
        }
    }
    assert!(
        mended.is_empty(),
        "regorus now passes {mended:?}: delete each from src/compat, with its reproducer"
    );
}
