//! Works on paths as text, without looking at the disk.

use std::path::{Component, Path, PathBuf};

/// Absolute, and without `.` or `..`. Links are not resolved.
pub fn absolute(path: &Path) -> PathBuf {
    path_clean::clean(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()))
}

/// The way from one absolute path to another, with forward slashes.
pub fn relative_to(base: &Path, path: &Path) -> String {
    let way = pathdiff::diff_paths(path, base).unwrap_or_else(|| path.to_owned());
    let steps: Vec<_> = way.components().map(rendered).collect();
    if steps.is_empty() { ".".into() } else { steps.join("/") }
}

/// Bytes that are not UTF-8 are escaped, so that two such folders do not become one stack.
fn rendered(step: Component<'_>) -> String {
    let chunks = step.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}
