//! Compiles the built-in rules, so that a run parses only the ones it needs.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

#[expect(unused_imports, dead_code, reason = "the library uses them")]
#[path = "src/policy/compile/mod.rs"]
mod compile;

#[path = "src/model"]
mod model {
    mod rule;
    mod stage;
    pub use rule::{RuleInfo, Severity};
    pub use stage::Stage;
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=policies");
    let (mut units, mut rules, mut library) = (Vec::new(), Vec::new(), String::new());
    for entry in walkdir::WalkDir::new("policies").sort_by_file_name() {
        let path = entry?.into_path();
        let name = path.to_string_lossy().replace('\\', "/");
        if !name.ends_with(".rego") || name.ends_with("_test.rego") {
            continue;
        }
        let unit = compile::compile(&name, &fs::read_to_string(&path)?)
            .map_err(|fault| format!("{name}:{}: {}", fault.line, fault.message))?;
        units.push((path, unit));
    }
    // Each round carries what is known of a value one call further.
    for _ in 0..3 {
        compile::connect(units.iter_mut().map(|(_, unit)| unit), &[], |_| Vec::new());
    }
    for (path, mut unit) in units {
        let (metadata, package) = (unit.metadata.take(), unit.package.clone());
        let code = serde_json::to_string(&unit)?;
        let Some(metadata) = metadata else {
            writeln!(library, "BuiltinPackage {{ name: {package:?}, code: {code:?} }},")?;
            continue;
        };
        // One text, not a list, so that the table needs few relocations when the program starts.
        let resources = metadata.resources.join(" ");
        let examples = fs::read_to_string(path.with_extension(metadata.examples_extension()))?;
        let (id, metadata) = (metadata.info.id.clone(), serde_json::to_string(&metadata)?);
        let fields = format!("id: {id:?}, resources: {resources:?}, metadata: {metadata:?}, code: {code:?}");
        rules.push((id, format!("BuiltinRule {{ {fields}, examples: {examples:?} }},\n")));
    }
    rules.sort();
    let rules: String = rules.into_iter().map(|(_, row)| row).collect();
    let tables = format!(
        "pub static RULES: &[BuiltinRule] = &[{rules}];\npub static LIBRARY: &[BuiltinPackage] = &[{library}];\n"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("builtin.rs"), tables)?)
}
