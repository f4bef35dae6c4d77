//! The end of every job: from results and settings to a verdict and its reports.

use std::path::Path;

use ignore::WalkBuilder;

use super::flags::ReportFlags;
use super::protected::Protected;
use super::{output, trust};
use crate::config::{Obstacle, Threshold};
use crate::model::read::{read_file, unreadable};
use crate::model::{Code, Diagnostic, Job, Results, Str, limits};
use crate::redact::redact_across_stacks;
use crate::report;
use crate::run::{Session, digest};
use crate::verdict::{Acceptance, Baseline, Criteria, Verdict, decide};

pub fn conclude(
    session: &Session,
    results: &mut Results,
    job: Job,
    flags: &ReportFlags,
    accepted: Vec<Acceptance>,
) -> Verdict {
    redact_across_stacks(results);
    let config = &session.config;
    results.problems.extend(config.check_ids(&session.rules));
    results.problems.extend(session.waivers.expired(session.context()));
    let baseline_path = flags.baseline.as_deref().map(trust::absolute).or_else(|| config.baseline.clone());
    let protected = Protected::inputs(&session.settings).with_baseline(baseline_path.as_deref());
    let stored = baseline_path.and_then(|path| stored_baseline(session, &path, flags, results));
    let criteria = Criteria {
        job,
        threshold: Threshold::severity(flags.fail_on.unwrap_or(config.threshold(job))),
        strict: flags.strict.unwrap_or(config.strict),
        accepted,
        obstacles: config.gate_blocks_on.clone().unwrap_or(Obstacle::USUAL.into()),
        baseline: Baseline::default(),
    };
    if let Some(shard) = &mut results.shard {
        let baseline = stored.as_ref().map_or(&[][..], |(_, bytes)| bytes);
        shard.run = digest([shard.run.as_bytes(), settings(session, &criteria).as_bytes(), baseline]);
    }
    let baseline = stored.map(|(name, bytes)| report::read(&name, bytes)).transpose();
    let baseline = baseline.map_err(|problem| results.problems.push(problem)).ok().flatten();
    let baseline = Baseline::new(baseline.map(|stored| stored.results.findings).unwrap_or_default());
    let home = session.project.relative(config.folder());
    let usage = session.waivers.usage(session.context(), job, &results.searched, &home);
    let verdict = decide(results, &Criteria { baseline, ..criteria }, usage);
    output::publish(job, verdict, results, &flags.output, protected)
}

/// Its name and content. It is read before any report is written, which may replace it.
fn stored_baseline(
    session: &Session,
    path: &Path,
    flags: &ReportFlags,
    results: &mut Results,
) -> Option<(Str, Vec<u8>)> {
    let name = session.project.relative(path);
    match (trust::read(session.trusted.as_ref(), path, limits::DOCUMENT_BYTES), &session.trusted) {
        (Ok(Some(bytes)), _) => return Some((name, bytes)),
        (Ok(None), Some(revision)) if path.exists() => {
            results
                .notes
                .push(format!("the baseline {name} does not count, since {} lacks it", revision.name));
        }
        // The run that first writes it must be able to pass.
        (Ok(None), _) if flags.baseline.is_none() => {
            results.notes.push(format!("there is no baseline yet; write one with --output json={name}"));
        }
        (Ok(None), _) => results.problems.push(Diagnostic::error(
            Code::UnreadableFile,
            format!("there is no baseline at {name}"),
            None,
        )),
        (Err(error), _) => results.problems.push(unreadable(&name, &error)),
    }
    None
}

/// A digest of what the results depend on besides the stacks.
fn settings(session: &Session, criteria: &Criteria) -> String {
    let Criteria { job, threshold, strict, .. } = criteria;
    let mut rules: Vec<&str> = session.rules.selected_ids().collect();
    rules.sort_unstable();
    let flags = format!(
        "{} {job} {threshold:?} {strict} {rules:?} {:?}",
        env!("CARGO_PKG_VERSION"),
        session.options.stack_name
    );
    let trusted = session.trusted.as_ref().map_or("", |revision| revision.commit());
    digest([flags, trusted.to_owned()].into_iter().chain(session.settings.iter().map(|path| content(path))))
}

fn content(path: &Path) -> String {
    let entries =
        WalkBuilder::new(path).standard_filters(false).hidden(true).sort_by_file_path(Path::cmp).build();
    let files = entries.flatten().filter(|entry| entry.path().is_file());
    digest(files.filter_map(|entry| read_file(entry.path(), limits::SOURCE_BYTES).ok()))
}
