//! Reads the baseline, says when a run may not replace it, and writes it again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Conclusion, Session, Task};
use crate::config::Config;
use crate::fs::{absolute, text_of, unreadable};
use crate::inventory;
use crate::model::{
    Code, Diagnostic, Finding, Job, Level, Resolved, Results, StackCoverage, Stage, Status, Str, limits,
    split_stack_name,
};
use crate::report;
use crate::rules::Family;
use crate::template::is_module_file;
use crate::verdict::{Baseline, Folders, Stored};

/// A new baseline that has not been written yet.
pub struct Rewritten {
    pub path: PathBuf,
    /// Its results are the new content, unless it has errors.
    pub conclusion: Conclusion,
    /// The failures that the old one did not cover.
    pub came: Vec<Finding>,
    /// The old failures that are no longer found.
    pub went: Vec<Finding>,
}

impl Session {
    pub(super) fn baseline_path(&self) -> Option<PathBuf> {
        self.verdict.baseline.as_deref().map(absolute).or_else(|| self.config.baseline.clone())
    }

    /// Its name and content. It is read before any report is written, which may replace it.
    pub(super) fn stored_baseline(&self, results: &mut Results) -> Option<(Str, Vec<u8>)> {
        let path = self.baseline_path();
        let read = path.as_ref().map(|path| self.trusted_fs.read_if_present(path, limits::DOCUMENT_BYTES));
        let ignored = self.ignored_baseline(read.as_ref().and_then(|read| read.as_ref().ok()?.as_deref()));
        let is_ignored = ignored.is_some();
        results.notes.extend(ignored);
        let name = self.project.relative(&path?);
        match read? {
            Ok(Some(bytes)) => return Some((name, bytes)),
            Ok(None) if is_ignored => {}
            // The run that first writes it must be able to pass.
            Ok(None) if self.verdict.baseline.is_none() => {
                results.notes.push("there is no baseline yet; write one with `driftgate baseline`".into());
            }
            Ok(None) => {
                let message = format!("there is no baseline at {name}");
                results.problems.push(Diagnostic::error(Code::UnreadableFile, message, None));
            }
            Err(error) => results.problems.push(unreadable(&name, &error)),
        }
        None
    }

    /// With `--trust`, a note if the work tree has another baseline than the one that counts.
    fn ignored_baseline(&self, trusted: Option<&[u8]>) -> Option<String> {
        let revision = &self.trusted.as_ref()?.name;
        let fs = &self.project.fs;
        let configured = || {
            // The change may be the one that adds the configuration, too.
            let folders =
                self.inputs.iter().map(|input| absolute(input)).chain([self.config.folder().to_owned()]);
            let nearer = folders.map(|folder| folder.join(Config::FILE_NAME));
            let path = nearer.chain([self.config.path.clone()]).find(|path| fs.is_file(path))?;
            Config::parse(&path, "".into(), fs.read_text(&path, limits::SOURCE_BYTES).ok()?).ok()?.baseline
        };
        let path = self
            .verdict
            .baseline
            .as_deref()
            .map(absolute)
            .or_else(configured)
            .or_else(|| self.baseline_path())?;
        let own = fs.read(&path, limits::DOCUMENT_BYTES).ok()?;
        let name = self.project.relative(&path);
        let lines = |bytes: &[u8]| text_of(&name, bytes.to_vec()).ok().map(|text| text.replace("\r\n", "\n"));
        match trusted {
            Some(trusted) if trusted == own || lines(trusted) == lines(&own) => None,
            Some(_) => {
                Some(format!("the changes to the baseline {name} do not count until {revision} has them"))
            }
            None => Some(format!("the baseline {name} does not count, since {revision} lacks it")),
        }
    }

    /// With the renamed folders that these findings show.
    pub(super) fn baseline_for(
        &self,
        stored: Results,
        findings: &[Finding],
        judged: &[StackCoverage],
    ) -> Baseline {
        Baseline::new(stored.findings).with_warnings(&stored.problems).of_stacks(
            &stored.coverage,
            (findings, judged),
            self,
        )
    }

    /// Why the report of this run, if it replaced the baseline, could lose entries that still hold.
    pub(super) fn why_partial(&self, job: Job, results: &Results, stored: &Stored) -> Option<String> {
        if results.count_problems(Level::Error) > 0 {
            return Some("has errors".into());
        }
        if results.shard.is_some() || matches!(&self.task, Task::Scan(scan) if scan.changed_since.is_some()) {
            return Some("judges only some of the stacks".into());
        }
        let entries = &stored.results.findings;
        if stored.job != job && !entries.is_empty() {
            return Some(format!("is a {job}, and the baseline comes from a {}", stored.job));
        }
        let selected: FxHashSet<&str> = self.rules.selected_ids().collect();
        let ids: BTreeSet<&str> = entries.iter().map(|entry| &*entry.rule.id).collect();
        let is_left_out = |id: &&str| {
            !selected.contains(id) && !self.config.is_off(id) && self.rules.fault_in_id(id).is_none()
        };
        if let Some(id) = ids.into_iter().find(is_left_out) {
            return Some(format!("leaves out the rule {id}"));
        }
        let is_reached = self.reached_stacks(results);
        let mut stacks =
            stored.results.coverage.iter().map(|it| &it.name).chain(entries.iter().map(|it| &it.stack));
        Some(format!("does not judge the stack {}", stacks.find(|name| !is_reached(name))?))
    }

    /// Tells whether the run judged a stack, or searched where it was and so shows that it is gone.
    fn reached_stacks<'a>(&'a self, results: &'a Results) -> impl Fn(&Str) -> bool + 'a {
        let searched: Vec<PathBuf> = results.searched.iter().map(|it| self.project.fs.base_of(it)).collect();
        let judged: FxHashSet<&Str> = results.coverage.iter().map(|stack| &stack.name).collect();
        move |name| {
            if &**name == inventory::STACK && !judged.contains(name) {
                return results.inventory.is_some();
            }
            let is_searched = |path: &Path| searched.iter().any(|folder| path.starts_with(folder));
            let root = split_stack_name(name).map_or(&**name, |(root, _)| root);
            let configured = self.config.stack(name).map(|stack| stack.directory.clone());
            judged.contains(name)
                || is_searched(self.config.folder())
                || is_searched(&configured.unwrap_or_else(|| self.project.fs.base_of(root)))
        }
    }

    /// The entries that this run would have found if they still held, and did not.
    pub(super) fn resolved(
        &self,
        job: Job,
        results: &Results,
        stored_job: Job,
        baseline: &Baseline,
    ) -> Vec<Resolved> {
        if results.count_problems(Level::Error) > 0 {
            return Vec::new();
        }
        let selected: FxHashSet<&str> = self.rules.selected_ids().collect();
        let unread: FxHashMap<&Str, usize> =
            results.coverage.iter().map(|stack| (&stack.name, stack.modules_unread)).collect();
        let is_reached = self.reached_stacks(results);
        let is_of_this_job = |entry: &Finding| match stored_job {
            Job::Merge => job != Job::Gate && self.is_of_template_scan(entry) == (job == Job::Scan),
            _ => stored_job == job,
        };
        let was_looked_for = |entry: &Finding| match unread.get(&entry.stack) {
            _ if entry.rule.id == inventory::rule().id => {
                results.inventory.as_ref().is_some_and(|it| it.lists(&entry.address))
            }
            Some(0) => true,
            // What is in a module that was not read may still be there.
            Some(_) => entry.subject.segments().len() < 2,
            // An audit passes over a stack with no state, and a shard over the stacks of the others.
            None => job == Job::Scan && results.shard.is_none() && is_reached(&entry.stack),
        };
        let mut gone = baseline.resolved(&results.findings);
        gone.retain(|it| selected.contains(&*it.rule.id) && is_of_this_job(it) && was_looked_for(it));
        gone.into_iter().map(Finding::as_resolved).collect()
    }

    /// Scans the whole project for a new baseline. What other jobs or a higher tier put in the old one is kept.
    pub fn rewrite_baseline(mut self) -> Result<Rewritten> {
        if let Some(problem) = self.setup_problems.iter().find(|problem| problem.level == Level::Error) {
            return Err(anyhow!(problem.placed_message()));
        }
        let path = self.baseline_path().context(
            "no baseline is configured; run `driftgate init`, set `baseline` in driftgate.toml, or give --baseline",
        )?;
        self.follows_selection = false;
        let home = self.config.folder().to_owned();
        // A configuration that `--config` names may be kept anywhere.
        if self
            .inputs
            .iter()
            .all(|input| self.project.fs.canonicalize(input).is_ok_and(|it| it.starts_with(&home)))
        {
            self.inputs = vec![home];
        }
        (self.verdict.baseline, self.config.baseline) = (None, None);
        let mut conclusion = self.run()?;

        let name = self.project.relative(&path);
        let old = self.project.fs.read_if_present(&path, limits::DOCUMENT_BYTES);
        let old = old.with_context(|| format!("cannot read {name}"))?.map(|bytes| report::read(&name, bytes));
        let old = old
            .transpose()
            .map_err(|it| anyhow!("{}; if it is the baseline, delete it first", it.message))?;
        let mut old = old.map(|stored| stored.results).unwrap_or_default();
        let kept: Vec<Finding> =
            old.findings.extract_if(.., |entry| !self.is_of_template_scan(entry)).collect();
        let not_judged: Vec<Finding> =
            old.findings.extract_if(.., |entry| self.rules.is_dormant(&entry.rule.id)).collect();
        let results = &mut conclusion.results;
        let now: Vec<Finding> = results.findings.iter().cloned().flat_map(Finding::into_calls).collect();
        let baseline = self.baseline_for(old, &now, &results.coverage);
        let mut came = now.clone();
        baseline.apply(&mut came);
        came.retain(|finding| finding.status == Status::Fail);
        let went = baseline.resolved(&now).into_iter().cloned().collect();
        results.findings.extend(not_judged);
        if !kept.is_empty() {
            conclusion.job = Job::Merge;
            results.findings.extend(kept);
        }
        Ok(Rewritten { path, conclusion, came, went })
    }

    fn is_of_template_scan(&self, entry: &Finding) -> bool {
        !matches!(self.rules.family(&entry.rule.id), Some(Family::Drift | Family::Plan | Family::Package))
            && entry.evidence.as_ref().is_none_or(|evidence| evidence.stage == Stage::Template)
    }
}

impl Folders for Session {
    fn has_stack(&self, root: &str) -> bool {
        let is_named =
            |name: &str| name == root || split_stack_name(name).is_some_and(|(own, _)| own == root);
        let mut named = self.config.stacks.iter().filter(|stack| is_named(&stack.name));
        // With `--trust`, the configuration still names a folder that the change has renamed.
        named.any(|stack| self.project.fs.exists(&stack.directory)) || self.has_template(root)
    }

    fn scan_stacks(&self, is_wanted: &(dyn Fn(&str) -> bool + Sync)) -> Vec<Results> {
        self.pool.install(|| {
            let wanted = self.all_targets().par_iter().filter(|target| is_wanted(&target.name));
            wanted.map(|target| self.scan_root(target)).collect()
        })
    }

    fn has_template(&self, root: &str) -> bool {
        let fs = &self.project.fs;
        let path = self.project.fs.base_of(root);
        let is_template = |name: &str| is_module_file(name) || name == "terragrunt.hcl";
        fs.is_file(&path)
            || fs.file_names(&path).is_ok_and(|all| all.iter().any(|it| is_template(&it.to_string_lossy())))
    }
}
