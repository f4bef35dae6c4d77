//! Rules: the catalogue, dispatch by resource type, relations and unknown tracking. The only user of regorus.

mod breach;
mod builtin;
mod catalogue;
mod compile;
mod data;
mod definition;
mod document;
mod engine;
mod files;
mod host;
mod item;
mod judge;
mod load;
mod outcome;
mod pattern;
mod reading;
mod relations;
mod rule_input;
mod selection;
mod subjects;
pub mod testing;
mod unread;

pub use breach::{Breach, breaches};
pub use catalogue::{Catalogue, Rule};
pub use compile::Metadata;
pub use document::judge_document;
pub use judge::{Judged, Judgement, judge, judge_one, rule_input};
pub use load::Options;
pub use pattern::wildcard_matches;
pub use unread::{unread_module_rule, unread_modules};
