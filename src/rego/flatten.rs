//! Puts a program of built-in rules into one package with short names.
//!
//! regorus spells out a function's whole path several times for each call, which was a sixth of its work. An error
//! in such a program has no line, so users' rules are left as they are.

use rustc_hash::FxHashMap;

use super::program::Program;

pub const PACKAGE: &str = "r";

pub struct Flat {
    pub source: String,
    /// The new name of each rule and function, by its full path.
    pub names: FxHashMap<String, String>,
}

pub fn flatten(program: &Program<'_>) -> Flat {
    let mut names = FxHashMap::default();
    for (unit, item) in program.items() {
        let next = names.len();
        names.entry(format!("{}.{}", unit.package, item.name)).or_insert_with(|| format!("_{next}_"));
    }
    let mut source = format!("package {PACKAGE}");
    for (unit, item) in program.items() {
        let (keyword, text) =
            item.text.strip_prefix("default ").map_or(("", &*item.text), |rest| ("default ", rest));
        let name = names.get(&format!("{}.{}", unit.package, item.name)).map_or("", String::as_str);
        source.extend(["\n", keyword, name]);
        rename(text.strip_prefix(&item.name).unwrap_or(text), &names, &mut source);
    }
    Flat { source, names }
}

/// The compiler has spelt every reference to a rule or function as its full path.
fn rename(mut text: &str, names: &FxHashMap<String, String>, out: &mut String) {
    while let Some(start) = text.find("data.") {
        let (before, rest) = text.split_at(start);
        let path = rest.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.').next().unwrap_or(rest);
        let mut ends = path.match_indices('.').map(|(at, _)| at).chain([path.len()]);
        let known = ends.find_map(|end| Some((names.get(&path[..end])?.as_str(), end)));
        let (name, length) = known.unwrap_or((path, path.len()));
        out.extend([before, name]);
        text = &rest[length..];
    }
    out.push_str(text);
}
