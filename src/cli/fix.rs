//! `driftgate fix`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::flags::{InputFlags, RuleFlags};
use super::{output, setup};
use crate::fix::{EditedFile, Obstacle, unified_diff};
use crate::model::{Finding, Level, Safety, listed};
use crate::redact::{Secrets, masked_line};
use crate::report::{counted, printable};
use crate::run::{Fixes, ScanTask, Session, Settings, Task};
use crate::verdict::Verdict;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  driftgate fix
  driftgate fix --unsafe --write envs/dev --only 'aws-rds-*'
  driftgate fix plan.json --adopt --inventory query.json --write")]
pub(crate) struct Arguments {
    /// Folders to search for root modules, or template files. With --adopt, plans
    #[arg(value_name = "INPUT", default_value = ".")]
    inputs: Vec<PathBuf>,
    /// Edit the files, and print no diff
    #[arg(long)]
    write: bool,
    /// Also make the fixes that replace an object or can cut off its users. With --adopt, take values that break a rule
    #[arg(long = "unsafe")]
    allows_unsafe: bool,
    /// Write the drifted live values of the plans into their templates
    #[arg(long)]
    adopt: bool,
    /// With --adopt: add an import block to the first plan's template for each object in this listing that no stack manages
    #[arg(long, value_name = "FILE", requires = "adopt")]
    inventory: Vec<PathBuf>,
    /// Do not search what this pattern matches; it is written as in .gitignore
    #[arg(long, value_name = "GLOB", conflicts_with = "adopt")]
    exclude: Vec<String>,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

pub(crate) fn run(arguments: Arguments) -> Result<u8> {
    let Arguments { inputs, write, allows_unsafe, adopt, inventory, exclude, input, rules } = arguments;
    let task = if adopt { Task::Adopt } else { Task::Scan(ScanTask { exclude, ..ScanTask::default() }) };
    let session =
        Session::new(Settings { inputs, inventories: inventory, task, ..setup::settings(input, rules) })?;
    let mut results = session.run()?.results;
    ensure!(
        adopt || results.stacks == 0 || session.has_scanned_templates(),
        "fix edits templates; give their folder, or a plan with --adopt"
    );
    let most = if allows_unsafe { Safety::Unsafe } else { Safety::Safe };
    let fixes = if adopt { session.adopt(&results, most) } else { session.mend(&mut results, most) };
    let errors = results.problems.iter().filter(|problem| problem.level == Level::Error);
    let mut remarks: Vec<String> = errors.map(output::one_line).collect();
    let verdict = if remarks.is_empty() { Verdict::Pass } else { Verdict::Error };
    remarks.extend(left_out(&fixes.left_out, &results.findings));
    if write {
        write_all(&fixes.files)?;
    } else {
        let mut is_masked = false;
        let diffs = fixes
            .files
            .iter()
            .map(|file| diff(file, &fixes.secrets, &session))
            .inspect(|(_, masked)| is_masked |= masked);
        let text: String = diffs.map(|(text, _)| text).collect();
        output::print(|out| out.write_all(text.as_bytes()))?;
        remarks.extend(is_masked.then(|| {
            "note: a changed line is masked, so the diff does not apply; --write is not affected".into()
        }));
    }
    remarks.push(summary(&fixes, adopt, write));
    remarks.iter().try_for_each(|line| writeln!(io::stderr(), "{}", printable(line))).ok();
    Ok(verdict.exit_code())
}

fn diff(file: &EditedFile, secrets: &[Secrets], session: &Session) -> (String, bool) {
    let mask = masked_line(secrets, &session.project.sources, |name| {
        session.project.root.join(name).canonicalize().is_ok_and(|it| it == file.path)
    });
    unified_diff(file, &|line, number| {
        let shown = mask(line, number).unwrap_or_else(|| line.into());
        Some(shown.split('\t').map(|part| printable(part).into_owned()).collect::<Vec<_>>().join("\t"))
            .filter(|it| it != line)
    })
}

/// One line for each rule and reason.
fn left_out(all: &[(usize, Obstacle)], findings: &[Finding]) -> Vec<String> {
    let mut groups = BTreeMap::<(&Obstacle, &str), Vec<String>>::new();
    for (finding, obstacle) in all.iter().filter_map(|(at, obstacle)| Some((findings.get(*at)?, obstacle))) {
        let place = if &*finding.stack == "." { String::new() } else { format!(" in {}", finding.stack) };
        groups.entry((obstacle, &finding.rule.id)).or_default().push(format!("{}{place}", finding.address));
    }
    groups
        .into_iter()
        .map(|((obstacle, rule), subjects)| format!("left out: {rule} on {}: {obstacle}", listed(subjects)))
        .collect()
}

fn summary(Fixes { files, made, imports, left_out, .. }: &Fixes, adopts: bool, has_written: bool) -> String {
    let done = match (adopts, has_written) {
        (false, false) => format!("Would mend {}", counted(*made, "finding")),
        (false, true) => format!("Mended {}", counted(*made, "finding")),
        (true, false) => {
            format!("Would adopt {} and {}", counted(*made, "value"), counted(*imports, "object"))
        }
        (true, true) => format!("Adopted {} and {}", counted(*made, "value"), counted(*imports, "object")),
    };
    let next = match (has_written, *imports) {
        (false, _) if !files.is_empty() => " `--write` edits the files.",
        (true, 1..) => " `tofu plan -generate-config-out=generated.tf` writes the resources to import into.",
        _ => "",
    };
    format!("{done} in {}, and left out {}.{next}", counted(files.len(), "file"), left_out.len())
}

/// No file is replaced until all are ready.
fn write_all(files: &[EditedFile]) -> Result<()> {
    let failure = |path: &Path| format!("cannot write {}", path.display());
    let stage = |file: &EditedFile| {
        output::staged(&file.path, |out| out.write_all(&file.bytes)).with_context(|| failure(&file.path))
    };
    let staged: Vec<_> = files.iter().map(stage).collect::<Result<_>>()?;
    for (temporary, file) in staged.into_iter().zip(files) {
        temporary.persist(&file.path).with_context(|| failure(&file.path))?;
    }
    Ok(())
}
