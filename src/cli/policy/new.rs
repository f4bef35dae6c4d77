//! `driftgate policy new`.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::cli::output;
use crate::policy::scaffold;
use crate::report::printable;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The new rule's id, such as acme-bucket-no-owner
    id: String,
    /// The type that it judges
    #[arg(long, value_name = "TYPE", default_value = "aws_s3_bucket")]
    resource: String,
    /// Where to write it
    #[arg(long, value_name = "DIR", default_value = "policy")]
    directory: PathBuf,
}

pub(crate) fn run(Arguments { id, resource, directory }: &Arguments) -> Result<u8> {
    let files =
        scaffold(id, resource).map_err(anyhow::Error::msg)?.map(|(name, text)| (directory.join(name), text));
    for (path, _) in &files {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists already, so nothing was written",
            path.display()
        );
    }
    fs::create_dir_all(directory).with_context(|| format!("cannot make {}", directory.display()))?;
    for (path, text) in &files {
        let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    output::print(|out| {
        files
            .iter()
            .try_for_each(|(path, _)| writeln!(out, "wrote {}", printable(&path.to_string_lossy())))?;
        writeln!(out, "test it with: driftgate policy test {}", printable(&directory.to_string_lossy()))
    })?;
    Ok(0)
}
