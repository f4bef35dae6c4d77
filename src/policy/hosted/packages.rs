//! Scalr and Spacelift run each file by itself, though all have one package. Joined, their rules would clash.

use std::collections::BTreeSet;
use std::path::PathBuf;

use driftgate_compiler::{Unit, compile};

use super::is_hosted_key;
use crate::policy::files::{holds_only_tests, subject_of};

const SCALR: &str = "data.terraform";
const SPACELIFT: &str = "data.spacelift";

/// What Spacelift adds to a policy. It hashes the plan's strings and driftgate does not, so `sanitized` changes nothing.
const SPACELIFT_NAMES: [(&str, &str); 6] = [
    ("sanitized", "(text) := text"),
    ("affected_resources", r#"{"create", "delete", "update"}[it.change.actions[0]]"#),
    ("created_resources", r#""create" in it.change.actions"#),
    ("deleted_resources", r#""delete" in it.change.actions"#),
    ("recreated_resources", r#""create" in it.change.actions; "delete" in it.change.actions"#),
    ("updated_resources", r#""update" in it.change.actions"#),
];

/// For files that are compiled but not yet connected.
pub(in crate::policy) fn arrange(files: &mut Vec<(PathBuf, Unit)>) {
    let of_spacelift: Vec<usize> = (0..files.len()).filter(|at| files[*at].1.package == SPACELIFT).collect();
    separate(files, SCALR);
    separate(files, SPACELIFT);
    let packages: BTreeSet<&str> = of_spacelift.iter().map(|at| &*files[*at].1.package).collect();
    let added: Vec<Unit> = packages.into_iter().filter_map(|it| spacelift_names(files, it)).collect();
    files.extend(added.into_iter().map(|unit| (PathBuf::new(), unit)));
}

/// The names that a file uses and does not define.
fn needed(unit: &Unit) -> impl Iterator<Item = &str> {
    unit.items.iter().map(|item| &item.mentions).flat_map(|it| {
        it.unbound.iter().map(|(name, _)| &**name).chain(it.bad_calls.iter().map(|call| &*call.name))
    })
}

fn defined<'a>(units: impl Iterator<Item = &'a Unit>) -> BTreeSet<&'a str> {
    units.flat_map(|unit| &unit.items).map(|item| &*item.name).collect()
}

/// Gives each policy in the package a package of its own, named after its file, and takes its tests along.
fn separate(files: &mut [(PathBuf, Unit)], package: &str) {
    let is_policy = |(path, unit): &(PathBuf, Unit)| unit.package == package && !holds_only_tests(path, unit);
    let policies: Vec<usize> = (0..files.len()).filter(|at| is_policy(&files[*at])).collect();
    let units = || policies.iter().map(|at| &files[*at].1);
    let mut keys = units().flat_map(|unit| &unit.items).flat_map(|item| &item.mentions.input);
    let is_hosted = package == SPACELIFT || keys.any(|(key, next, _)| is_hosted_key(key, next.as_deref()));
    let names = defined(units());
    if policies.len() < 2 || !is_hosted || units().flat_map(needed).any(|name| names.contains(name)) {
        return;
    }
    let mut taken: BTreeSet<String> = files.iter().map(|(_, unit)| unit.package.clone()).collect();
    let mut moves = Vec::new();
    for &at in &policies {
        let path = &files[at].0;
        let mut name =
            format!("{package}.{}", word_for(&path.file_stem().unwrap_or_default().to_string_lossy()));
        while !taken.insert(name.clone()) {
            name.push('_');
        }
        let is_alone = policies.iter().all(|other| *other == at || files[*other].0.parent() != path.parent());
        let is_its_test = |(test, unit): &(PathBuf, Unit)| {
            test.parent() == path.parent()
                && holds_only_tests(test, unit)
                && (is_alone || subject_of(test) == subject_of(path))
        };
        let tests = (0..files.len()).filter(|test| is_its_test(&files[*test]));
        moves.extend(tests.chain([at]).map(|at| (at, name.clone())));
    }
    for (at, name) in moves {
        let unit = &mut files[at].1;
        // Tests in a package of their own would be joined too.
        if unit.package != package {
            unit.package = format!("{name}_test");
        }
        unit.rename_package(package, &name);
    }
}

/// A step of a package's path.
pub(in crate::policy) fn word_for(name: &str) -> String {
    let word = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    if word.starts_with(|c: char| c.is_ascii_alphabetic()) { word } else { format!("_{word}") }
}

/// A file with those of Spacelift's names that the package needs.
fn spacelift_names(files: &[(PathBuf, Unit)], package: &str) -> Option<Unit> {
    let units = || files.iter().map(|(_, unit)| unit).filter(|unit| unit.package == package);
    let missing = &units().flat_map(needed).collect::<BTreeSet<_>>() - &defined(units());
    let rules = SPACELIFT_NAMES.iter().filter(|(name, _)| missing.contains(name)).map(|(name, rest)| {
        if rest.starts_with('(') {
            format!("{name}{rest}\n")
        } else {
            format!("{name} := [it | some it in input.terraform.resource_changes; {rest}]\n")
        }
    });
    let rules: String = rules.collect();
    let name = package.strip_prefix("data.").filter(|_| !rules.is_empty())?;
    compile(&format!("(Spacelift's additions to {name})"), &format!("package {name}\n{rules}")).ok()
}
