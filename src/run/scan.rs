//! Policies on templates, plans and state.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{Scope, Session, Target, Template, contained, readings, secrets_elsewhere, take_share};
use crate::input::{InputFile, InputKind, unsupported};
use crate::model::{Job, Part, Results, Stack, limits};
use crate::{drift, policy};

enum Work<'a> {
    Root(&'a Target),
    /// A plan, a state or a package.
    File(&'a Path),
}

impl Session {
    /// The folders and source files among `inputs` join the scope.
    pub fn scan(&self, inputs: &[PathBuf], mut scope: Scope<'_>, part: Option<Part>) -> Results {
        let fs = &self.project.fs;
        let mut files = Vec::new();
        for input in inputs {
            // A file that is a link belongs to the module that holds the link.
            let in_place = || {
                Some(
                    fs.canonicalize(std::path::absolute(input).ok()?.parent()?)
                        .ok()?
                        .join(input.file_name()?),
                )
            };
            match (InputKind::of_path(fs, input), fs.canonicalize(input)) {
                (InputKind::Folder, Ok(folder)) => scope.folders.push(folder),
                (InputKind::ModuleFile | InputKind::SettingsFile, Ok(file)) => {
                    scope.files.push(in_place().unwrap_or(file))
                }
                (InputKind::AosTemplate, Ok(file)) => scope.aos_templates.push(file),
                (_, Ok(file)) if scope.takes_any_file => scope.files.push(in_place().unwrap_or(file)),
                _ => files.push(Work::File(input)),
            }
        }
        let (targets, mut results) = self.targets(&scope, true);
        let mut all: Vec<Work<'_>> =
            self.scanned.get_or_init(|| targets).iter().map(Work::Root).chain(files).collect();
        let identity = |work: &Work<'_>| match work {
            Work::Root(target) => self.identity_of_target(target),
            Work::File(path) => self.identity_of_file(path),
        };
        let others = take_share(part, &mut all, identity, &mut results);
        results.absorb(secrets_elsewhere(&others, |work| match work {
            Work::Root(target) => target.evaluate(&self.project),
            Work::File(path) => {
                Ok(InputFile::read(&self.project, path)?.into_stack(&self.project, &self.options)?.0)
            }
        }));
        let parts = all.par_iter().with_max_len(1).map(|work| match work {
            Work::Root(target) => self.scan_root(target),
            Work::File(path) => self.scan_file(path),
        });
        std::iter::once(results).chain(parts.collect::<Vec<_>>()).collect()
    }

    pub fn scan_stack(&self, stack: Stack) -> Results {
        self.scan_checked(stack, Results::default())
    }

    /// `checked` is what the package check found.
    fn scan_checked(&self, mut stack: Stack, checked: Results) -> Results {
        let others: Vec<_> =
            readings::take(&mut stack).map(|(other, note)| (self.scan_stack(other), note)).collect();
        drift::plan_mirrors(&mut stack, &self.tables);
        let (mut results, whole) = rayon::join(|| self.judge(&stack), || self.judge_document(&stack));
        results.absorb(whole);
        results.absorb(checked);
        results.findings.extend(policy::unread_modules(&stack, &self.project.sources));
        let mut results = self.finish(Job::Scan, stack, &[], results);
        others.into_iter().for_each(|(other, note)| readings::add(&mut results, other, note));
        results
    }

    fn judge(&self, stack: &Stack) -> Results {
        let judged = policy::judge(&self.rules.catalogue, stack, &self.project.sources);
        let findings = judged.judgements.into_iter().map(|judgement| judgement.finding).collect();
        Results { findings, problems: judged.problems, ..Results::default() }
    }

    fn scan_file(&self, path: &Path) -> Results {
        contained(&path.to_string_lossy(), || {
            let file = InputFile::read(&self.project, path)?;
            let (packed, (stack, _)) = (file.packed(), file.into_stack(&self.project, &self.options)?);
            let checked = self.check_archive(packed.as_ref(), &stack);
            Ok(self.scan_checked(stack, checked))
        })
    }

    pub(super) fn scan_root(&self, target: &Target) -> Results {
        contained(&target.name, || {
            let path = Some(self.project.relative(&target.path));
            let stack = Stack { path, ..target.evaluate(&self.project)? };
            if matches!(target.template, Template::Unsupported) {
                let text = self.project.fs.read_text(&target.path, limits::SOURCE_BYTES)?;
                let findings = vec![unsupported::finding(&stack, &text)];
                return Ok(self.finish(Job::Scan, stack, &[], Results { findings, ..Results::default() }));
            }
            let checked = target.module().map(|root| self.check_folder(root, &target.inputs, &stack));
            let mut checked = checked.unwrap_or_default();
            checked.findings.extend(unsupported::broken_links(&stack, &target.broken_links(&self.project)));
            Ok(self.scan_checked(stack, checked))
        })
    }
}
