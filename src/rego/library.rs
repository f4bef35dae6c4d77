//! The `data.driftgate` packages, which the build script has compiled.

use std::sync::OnceLock;

use driftgate_compiler::{Unit, overlaps};

struct BuiltinPackage {
    name: &'static str,
    /// A [`Unit`] as JSON, parsed only when needed.
    code: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/library.rs"));

/// The library's packages that a path under `data` leads into or holds.
pub(crate) fn library_units(path: &str) -> impl Iterator<Item = &'static Unit> {
    static UNITS: OnceLock<Vec<OnceLock<Option<Unit>>>> = OnceLock::new();
    let units = UNITS.get_or_init(|| LIBRARY.iter().map(|_| OnceLock::new()).collect());
    let reached = LIBRARY.iter().zip(units).filter(move |(package, _)| overlaps(package.name, path));
    reached
        .filter_map(|(package, unit)| unit.get_or_init(|| serde_json::from_str(package.code).ok()).as_ref())
}
