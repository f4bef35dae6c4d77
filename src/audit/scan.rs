//! Policies on templates, plans and state.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{Audit, contained};
use crate::input::{self, InputFile};
use crate::model::{FileRole, Location, Problem, Results, Stack, Str};
use crate::policy;
use crate::template::{Assignment, Module, aos, evaluate, is_module_file, is_variables_file};

/// What evaluating a root module showed besides its results.
#[derive(Default)]
struct Usage {
    callees: Vec<PathBuf>,
    variable_files: Vec<PathBuf>,
    variables: Vec<Str>,
}

impl Audit {
    /// A folder is searched for root modules. A template file stands for its module.
    pub fn scan(&self, inputs: &[PathBuf], excludes: &[String]) -> Results {
        let (mut folders, mut chosen, mut files) = (Vec::new(), Vec::new(), Vec::new());
        let mut aos_templates = Vec::new();
        for input in inputs {
            let name = input.file_name().unwrap_or_default().to_string_lossy();
            let is_source = input.is_file() && (is_module_file(&name) || is_variables_file(&name));
            let holder = || std::path::absolute(input).ok()?.parent()?.canonicalize().ok();
            match input.canonicalize() {
                Ok(folder) if folder.is_dir() => folders.push(folder),
                Ok(_) if is_source => chosen.extend(holder()),
                Ok(file) if aos::is_template_file(&file) => aos_templates.push(file),
                _ => files.push(input.as_path()),
            }
        }
        let (mut results, documents): (Results, Vec<Results>) = rayon::join(
            || self.scan_templates(&folders, &chosen, &aos_templates, excludes),
            || files.par_iter().map(|file| self.scan_file(file)).collect(),
        );
        documents.into_iter().for_each(|document| results.absorb(document));
        results
    }

    pub fn scan_stack(&self, stack: Stack) -> Results {
        let (mut results, whole) = rayon::join(|| self.judge(&stack), || self.judge_document(&stack));
        results.absorb(whole);
        results.findings.extend(policy::unread_modules(&stack, &self.project.sources));
        self.finish(stack, results)
    }

    fn judge(&self, stack: &Stack) -> Results {
        let judged = policy::judge(&self.catalogue, stack, &self.project.sources);
        let findings = judged.judgements.into_iter().map(|judgement| judgement.finding).collect();
        Results { findings, problems: judged.problems, ..Results::default() }
    }

    fn scan_file(&self, path: &Path) -> Results {
        contained(&path.to_string_lossy(), || {
            let (stack, _) = InputFile::read(&self.project, path)?.load(&self.project, &self.options)?;
            Ok(self.scan_stack(stack))
        })
    }

    fn scan_templates(
        &self,
        folders: &[PathBuf],
        chosen: &[PathBuf],
        aos_templates: &[PathBuf],
        excludes: &[String],
    ) -> Results {
        let mut found = input::discover(&self.project, folders, chosen, excludes);
        found.add_aos_templates(aos_templates);
        let is_alone = found.roots.len() + found.aos_templates.len() == 1;
        let scanned: Vec<(Results, Usage)> =
            found.roots.par_iter().with_max_len(1).map(|root| self.scan_root(root, is_alone)).collect();
        let (parts, mut usages): (Vec<Results>, Vec<Usage>) = scanned.into_iter().unzip();
        // A source that is computed shows only now that a supposed root is called.
        let called: FxHashSet<&PathBuf> = usages.iter().flat_map(|usage| &usage.callees).collect();
        let is_root =
            |root: &Arc<Module>| chosen.contains(&root.directory) || !called.contains(&root.directory);
        let has_root = found.roots.iter().any(is_root);
        let parts = found.roots.iter().zip(parts).filter(|(root, _)| !has_root || is_root(root));
        let mut results: Results = parts.map(|(_, part)| part).collect();
        let of_aos: Vec<_> =
            found.aos_templates.par_iter().map(|path| self.scan_aos(path, is_alone)).collect();
        for (part, usage) in of_aos {
            results.absorb(part);
            usages.push(usage);
        }
        results.problems.extend(found.problems);
        let used: FxHashSet<&PathBuf> = usages.iter().flat_map(|usage| &usage.variable_files).collect();
        for unused in found.variable_files.iter().filter(|file| {
            !used.contains(file) && file.canonicalize().is_ok_and(|real| !used.contains(&real))
        }) {
            let message = "no stack was scanned with this file, and its values may break rules that the defaults keep; give it with --var-file";
            results
                .problems
                .push(Problem::warning(message, Some(Location::line(self.project.relative(unused), 1))));
        }
        if !usages.is_empty() {
            results.problems.extend(self.undeclared(usages.iter().flat_map(|usage| &usage.variables)));
        }
        results
    }

    /// A warning for each `--var` that sets none of these variables.
    pub(super) fn undeclared<'a>(&self, declared: impl Iterator<Item = &'a Str>) -> Vec<Problem> {
        let declared: FxHashSet<&str> = declared.map(|name| &**name).collect();
        let warning = |assignment: &Assignment| match assignment {
            Assignment::Text { name, .. } if !declared.contains(name.as_str()) => {
                Some(Problem::warning(format!("--var sets `{name}`, which no root module declares"), None))
            }
            _ => None,
        };
        self.options.inputs.assignments.iter().filter_map(warning).collect()
    }

    pub(super) fn name_of_root(&self, directory: &Path, is_alone: bool) -> Str {
        let path = self.project.relative(directory);
        // One name for several stacks would give their findings the same fingerprints.
        match &self.options.stack_name {
            Some(name) if is_alone => name.clone(),
            Some(name) => format!("{name}/{path}").into(),
            None => path,
        }
    }

    fn scan_root(&self, root: &Arc<Module>, is_alone: bool) -> (Results, Usage) {
        let name = self.name_of_root(&root.directory, is_alone);
        let mut usage = Usage::default();
        let results = contained(&name, || {
            let evaluation = evaluate(&self.project, root, name.clone(), &self.options.inputs, None);
            let variables = evaluation.stack.variables.iter().map(|(name, _)| name.clone()).collect();
            usage =
                Usage { callees: evaluation.callees, variable_files: evaluation.variable_files, variables };
            Ok(self.scan_stack(evaluation.stack))
        });
        (results, usage)
    }

    fn scan_aos(&self, path: &Path, is_alone: bool) -> (Results, Usage) {
        let (name, inputs) = (self.name_of_root(path, is_alone), &self.options.inputs);
        let files = inputs.assignments.iter().filter_map(Assignment::file).map(Path::to_owned);
        let mut usage = Usage { variable_files: files.collect(), ..Usage::default() };
        let results = contained(&name, || {
            let file = self.project.read_source(path, FileRole::Template)?;
            let stack = aos::evaluate(&self.project, &file, name.clone(), inputs);
            usage.variables = stack.variables.iter().map(|(name, _)| name.clone()).collect();
            Ok(self.scan_stack(stack))
        });
        (results, usage)
    }
}
