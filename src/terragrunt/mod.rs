//! Turns each Terragrunt unit into a module's files and values, without running Terragrunt.
//!
//! `reader` evaluates a unit's configuration, `working_folder` and `variables` make a root module and its values
//! of that, and `template` evaluates them as it does any other stack.

mod cache;
mod commands;
mod config;
mod copying;
mod dependency;
mod discovery;
mod environment;
mod evaluation;
mod exposed;
mod functions;
mod generate;
mod hooks;
mod inputs;
mod merge;
mod placeholders;
mod prepared;
mod reader;
mod reading;
mod schema;
mod source;
mod stacks;
mod unit;
mod units;
mod variables;
mod working_folder;
mod workspace;

pub use self::discovery::{Discovered, may_be_unit};
pub use self::environment::Environment;
pub use self::prepared::Prepared;
pub use self::unit::Unit;
pub use self::units::{EnvironmentFiles, Rereader, Units};

/// Of a unit. If a folder has both, the first wins.
const UNIT_FILES: [&str; 2] = ["terragrunt.hcl.json", UNIT_FILE];
const UNIT_FILE: &str = "terragrunt.hcl";
const STACK_FILE: &str = "terragrunt.stack.hcl";
const AUTOINCLUDE_FILE: &str = "terragrunt.autoinclude.hcl";
const VALUES_FILE: &str = "terragrunt.values.hcl";
/// Where Terragrunt makes a unit's working folders.
pub const CACHE_FOLDER: &str = ".terragrunt-cache";
/// Where a stack file's units are generated.
pub const STACK_FOLDER: &str = ".terragrunt-stack";

/// Whether a file of this name makes its folder a unit or a stack of units.
pub fn is_entry_file(name: &str) -> bool {
    UNIT_FILES.contains(&name) || name == STACK_FILE
}

/// Whether a file of this name may be part of a unit's configuration.
pub fn is_configuration_file(name: &str) -> bool {
    name.ends_with(".hcl") || name.ends_with(".hcl.json")
}
