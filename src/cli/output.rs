//! Writes reports where the flags say.

use std::cell::LazyCell;
use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use tempfile::TempPath;

use super::flags::OutputFlags;
use crate::model::Diagnostic;
use crate::report::{Format, Options, Report, Terminal, printable};
use crate::run::{Conclusion, stand_in};
use crate::verdict::Verdict;

/// GitHub drops a step's whole summary if it is any larger.
const STEP_SUMMARY_BYTES: u64 = 1 << 20;

pub(crate) fn complain(message: &str) {
    // With standard error gone too, the exit code is all that is left.
    let _ = writeln!(io::stderr(), "driftgate: {}", printable(message));
}

/// For a command that prints no report.
pub(crate) fn one_line(problem: &Diagnostic) -> String {
    printable(&format!("{}: {}", problem.label(), problem.placed_message())).to_string()
}

/// A reader that has had enough, such as `head`, is no error.
pub(crate) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    match write(&mut io::stdout().lock()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Writes every report. One that cannot be written does not stop the others, but makes the verdict an error.
pub(crate) fn publish(conclusion: &mut Conclusion, flags: &OutputFlags) -> Verdict {
    let &mut Conclusion { job, verdict, ref results, ref mut protected, may_fetch, ref root, .. } =
        conclusion;
    let stand_in = LazyCell::new(|| stand_in::find(Path::new(".")));
    let project = root.file_name().unwrap_or_default().to_string_lossy();
    let options = Options {
        project: &project,
        show: flags.show,
        sarif_category: flags.sarif_category.as_deref(),
        // GitHub opens an alert for a suppressed result.
        sarif_omits_waived: !flags.sarif_waived.unwrap_or_else(|| !is_in_github_actions()),
        has_fetched: may_fetch,
    };
    let report = Report { job, verdict, results, options, stand_in: &|| (*stand_in).clone() };
    let files = flags.output.iter().map(|(format, path)| {
        let write = || write_whole(path, |out| report.write(*format, Terminal::default(), out));
        protected.guard(*format, path, write).with_context(|| format!("cannot write {}", path.display()))
    });
    let mut written: Vec<Result<()>> = files.collect();
    let summary =
        env::var_os("GITHUB_STEP_SUMMARY").filter(|path| flags.format == Format::Github && !path.is_empty());
    written.extend(
        summary.map(|path| {
            append_summary(&report, path.as_ref()).context("cannot write to GITHUB_STEP_SUMMARY")
        }),
    );
    let report =
        if written.iter().all(Result::is_ok) { report } else { Report { verdict: Verdict::Error, ..report } };
    written.push(print(|out| report.write(flags.format, terminal(), out)));
    conclusion.verdict = written.into_iter().filter_map(Result::err).fold(verdict, |_, error| {
        complain(&format!("{error:#}"));
        Verdict::Error
    });
    conclusion.verdict
}

pub(crate) fn is_in_github_actions() -> bool {
    env::var_os("GITHUB_ACTIONS").is_some()
}

fn terminal() -> Terminal {
    Terminal {
        colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        width: terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into()),
    }
}

/// Takes half of the room that is left, since the step may go on to run another command.
fn append_summary(report: &Report<'_>, path: &Path) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    let room = STEP_SUMMARY_BYTES.saturating_sub(file.metadata()?.len()) / 2;
    writeln!(file)?;
    report.write_summary(usize::try_from(room).unwrap_or(usize::MAX), &mut file)
}

/// A reader sees the old file or the new one, never half of it.
pub(crate) fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // A device, pipe or link cannot be replaced.
    if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
        return write(&mut File::create(path)?);
    }
    staged(path, write)?.persist(path).map_err(|error| error.error)
}

/// The new content of a file, beside it and with its permissions, until it is put in its place.
pub(crate) fn staged(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<TempPath> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |temporary| File::create_new(temporary))?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    write(&mut file)?;
    Ok(file.into_temp_path())
}
