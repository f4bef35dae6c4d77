//! Objects that no stack manages: listings of a cloud, compared with the states. `docs/inventory.md` has the formats.

mod aws;
mod azure;
mod compare;
mod google;
mod group_rules;
pub mod huawei;
mod listing;
mod lists;
mod noise;
mod ownership;
mod query;
mod query_file;
mod read;

pub(crate) use compare::{STACK, compare, rule};
pub use listing::Listing;
pub use noise::Ignored;
pub use query_file::QueryFiles;
pub use read::read;

/// The rows of a table, as words.
fn rows(table: &'static str) -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    let words = table.lines().filter(|line| !line.starts_with('#')).map(str::split_ascii_whitespace);
    words.filter_map(|mut words| Some((words.next()?, words.collect())))
}
