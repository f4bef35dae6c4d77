//! Facts per resource type, as data, loaded on demand. An unlisted type or attribute is never an error.

mod conform;
mod echo;
mod facts;
mod overrides;
mod schema;
mod source;
mod spelling;
mod tables;

pub use echo::Echo;
pub use facts::{misspelt_type, schema};
pub use overrides::{DriftFacts, Overrides};
pub use schema::{Member, Schema};
pub use source::source_address;
pub use spelling::spelling;
pub use tables::{canonical_type, data_held, identities, never_read_back};
