//! The files that a template may read.
use std::path::Path;

/// Reads for `file()` and its kin.
pub struct Files {}

impl Files {
    /// Both are canonical. Relative paths start from `working_directory`, the root module's folder.
    pub fn new(project_root: &Path, working_directory: &Path) -> Self { todo!() }
}
