//! Puts a program of built-in rules into one package with short names.
//!
//! regorus spells out a function's whole path several times for each call, which was a sixth of its work. An error
//! in such a program has no line, so users' rules are left as they are.

use rustc_hash::FxHashMap;

use super::program::Program;

pub(crate) const PACKAGE: &str = "r";

pub(crate) struct Flat {
    pub source: String,
    /// The new name of each rule and function, by its full path.
    pub names: FxHashMap<String, String>,
}

pub(crate) fn flatten(program: &Program<'_>) -> Flat {
    let mut names = FxHashMap::default();
    for (unit, item) in program.items() {
        let next = names.len();
        names.entry(format!("{}.{}", unit.package, item.name)).or_insert_with(|| format!("_{next}_"));
    }
    let mut source = format!("package {PACKAGE}");
    for (unit, item) in program.items() {
        let own_name = item.name_start..item.name_start + item.name.len();
        let own_path = format!("{}.{}", unit.package, item.name);
        let references = item.references.iter().map(|range| (range, &item.text[range.clone()]));
        let mut copied = 0;
        source.push('\n');
        for (range, path) in std::iter::once((&own_name, own_path.as_str())).chain(references) {
            source.extend([&item.text[copied..range.start], names.get(path).map_or(path, String::as_str)]);
            copied = range.end;
        }
        source.push_str(&item.text[copied..]);
    }
    Flat { source, names }
}
