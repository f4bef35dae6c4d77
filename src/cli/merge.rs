//! `driftgate merge`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;

use super::flags::OutputFlags;
use super::output;
use super::protected::Protected;
use crate::input::STANDARD_INPUT;
use crate::model::read::{read_all, read_file, unreadable};
use crate::model::{Diagnostic, limits};
use crate::report;
use crate::verdict::{Stored, merge};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate merge shard-*.json --output sarif=driftgate.sarif
  driftgate merge scan.json drift.json --format json")]
pub struct Arguments {
    /// Reports in JSON; - is standard input
    #[arg(value_name = "REPORT", required = true)]
    reports: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputFlags,
}

fn read(path: &Path) -> Result<Stored, Diagnostic> {
    let name = path.to_string_lossy().into();
    let bytes = match path == Path::new(STANDARD_INPUT) {
        true => read_all(std::io::stdin().lock(), 0, limits::DOCUMENT_BYTES),
        false => read_file(path, limits::DOCUMENT_BYTES),
    };
    report::read(&name, bytes.map_err(|error| unreadable(&name, &error))?)
}

pub fn run(arguments: Arguments) -> Result<u8> {
    let (reports, unreadable) = arguments.reports.par_iter().partition_map(|path| match read(path) {
        Ok(report) => rayon::iter::Either::Left(report),
        Err(problem) => rayon::iter::Either::Right(problem),
    });
    let (job, verdict, results) = merge(reports, unreadable);
    Ok(output::publish(job, verdict, &results, &arguments.output, Protected::inputs(&[])).exit_code())
}
