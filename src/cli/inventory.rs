//! `driftgate inventory`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::output;
use crate::inventory::QueryFiles;
use crate::report::{counted, printable};
use crate::verdict::Verdict;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate inventory /tmp/query --region eu-west-1,us-east-1
  driftgate inventory /tmp/query --region eu-west-1 --skip-type 'aws_cloudwatch_log_*'")]
pub(crate) struct Arguments {
    /// Where to write the files. Keep it outside the project, or it counts as a stack
    folder: PathBuf,
    /// A region to list
    #[arg(long, value_name = "NAME", required = true, value_delimiter = ',')]
    region: Vec<String>,
    /// Also list a type that few accounts use; * matches any text
    #[arg(long = "type", value_name = "PATTERN", value_delimiter = ',')]
    added: Vec<String>,
    /// Do not list a type, nor what is listed in it; * matches any text
    #[arg(long, value_name = "PATTERN", value_delimiter = ',')]
    skip_type: Vec<String>,
}

pub(crate) fn run(Arguments { folder, region, added, skip_type }: Arguments) -> Result<u8> {
    let QueryFiles { files, types } = QueryFiles::new(&region, &added, &skip_type)?;
    for path in files.iter().map(|(name, _)| folder.join(name)) {
        let is_ours =
            std::fs::read(&path).ok().is_none_or(|old| old.starts_with(QueryFiles::HEADER.as_bytes()));
        ensure!(is_ours, "{} was not written by driftgate; give another folder", path.display());
    }
    for (name, text) in files {
        let path = folder.join(name);
        output::write_whole(&path, |out| out.write_all(text.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let summary =
        format!("Wrote a query for {} in {}.", counted(types, "type"), counted(region.len(), "region"));
    let folder = folder.to_string_lossy();
    output::print(|out| {
        writeln!(out, "{summary} Run `terraform init` and `terraform query -json` in {}.", printable(&folder))
    })?;
    Ok(Verdict::Pass.exit_code())
}
