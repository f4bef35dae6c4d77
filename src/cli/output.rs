//! Writes reports where the flags say.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};

use super::flags::ReportFlags;
use crate::model::Results;
use crate::report::{Report, printable};
use crate::verdict::{Criteria, Verdict, decide};

pub fn complain(message: &str) {
    // With standard error gone too, the exit code is all that is left.
    let _ = writeln!(io::stderr(), "driftgate: {}", printable(message));
}

/// A reader that has had enough, such as `head`, is no error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    match write(&mut io::stdout().lock()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Decides, and writes every report. One that cannot be written does not stop the others.
pub fn conclude(results: &mut Results, criteria: &Criteria, flags: &ReportFlags) -> Verdict {
    let verdict = decide(results, criteria);
    let report = Report { job: criteria.job, verdict, results };
    let files = flags.output.iter().map(|(format, path)| {
        write_whole(path, |out| report.write(*format, false, out))
            .with_context(|| format!("cannot write {}", path.display()))
    });
    let mut written: Vec<Result<()>> = files.collect();
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    written.push(print(|out| report.write(flags.format, colour, out)));
    written.into_iter().filter_map(Result::err).fold(verdict, |_, error| {
        complain(&format!("{error:#}"));
        Verdict::Error
    })
}

/// A reader sees the old file or the new one, never half of it.
fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // A device, pipe or link cannot be replaced.
    if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
        return write(&mut File::create(path)?);
    }
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |temporary| File::create_new(temporary))?;
    write(&mut file)?;
    file.persist(&path).map(drop).map_err(|error| error.error)
}
