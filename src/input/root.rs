//! The folder that paths in reports are relative to.

use std::path::{Path, PathBuf};

/// The git work tree around the inputs, else the working directory if it holds them, else the folder they share.
pub fn project_root(inputs: &[PathBuf], working_directory: &Path) -> PathBuf {
    let folders = inputs.iter().filter_map(|input| input.canonicalize().ok()).filter_map(|input| {
        if input.is_dir() {
            Some(input)
        } else {
            input.parent().filter(|_| input.is_file()).map(Path::to_owned)
        }
    });
    let shared = folders
        .reduce(|a, b| a.ancestors().find(|ancestor| b.starts_with(ancestor)).unwrap_or(&a).to_owned());
    let shared = shared.as_deref().unwrap_or(working_directory);
    let work_tree = shared.ancestors().find(|folder| folder.join(".git").exists());
    work_tree
        .or(shared.starts_with(working_directory).then_some(working_directory))
        .unwrap_or(shared)
        .to_owned()
}
