//! Finds the template that a plan or state was made from, and lays it over the resources.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use tracing::info;

use super::refine_unknowns::refine_unknowns;
use super::{Options, Parsed, coverage, inference};
use crate::fs::FileSystem;
use crate::model::{
    Code, Diagnostic, FileRole, Level, Mode, Resource, SourceFile, Stack, Stage, Step, Str, Value,
};
use crate::template::{Evaluation, Inputs, Project, evaluate};

pub(crate) fn overlay_template(project: &Project, mut parsed: Parsed, options: &Options) -> Stack {
    let found = match &options.template {
        Some(directory) => {
            given(project, directory, &mut parsed, options).map(|evaluation| (directory.clone(), evaluation))
        }
        None => {
            let mut folders = parsed.folders.clone();
            folders.extend(std::env::current_dir().and_then(|here| here.canonicalize()));
            folders.dedup();
            folders.into_iter().find_map(|directory| {
                let evaluation = candidate(project, &directory, &parsed, options)?;
                Some((directory, evaluation))
            })
        }
    };
    if found.is_none() {
        info!("{} is judged with no template", parsed.name_in_logs());
    }
    let home = found.as_ref().map(|(directory, _)| directory).or(parsed.folders.first());
    let name = options.stack_name.clone().or_else(|| home.map(|directory| project.relative(directory)));
    parsed.stack.name = name.unwrap_or(parsed.stack.name);
    let mut is_settled = Vec::new();
    if let Some((directory, evaluation)) = &found
        && parsed.configuration.is_some()
        && parsed.stack.stage == Stage::Plan
    {
        let inputs = Inputs { planned: parsed.stack.variables.clone(), ..options.inputs.clone() };
        let edited = parsed.age.edited_file(project, directory, evaluation, &inputs);
        parsed.stack.edited_since_plan = edited.map(|file| project.relative(&file));
    }
    let configuration = parsed.configuration.as_ref().filter(|_| parsed.stack.stage == Stage::Plan);
    if let Some(configuration) = configuration
        && (found.is_none() || parsed.stack.edited_since_plan.is_some())
    {
        parsed.stack.resources.extend(inference::providers(configuration, &parsed.stack.variables));
    }
    if let Some((_, evaluation)) = found {
        if parsed.seems_whole
            && coverage::leaves_out(&parsed.stack, &evaluation.stack)
            && matches(&parsed, &evaluation)
        {
            parsed
                .stack
                .problems
                .push(Diagnostic { location: parsed.stack.anchor.clone(), ..coverage::partial() });
        }
        is_settled = apply(project, &mut parsed, evaluation);
    }
    if let Some(configuration) = parsed.configuration.filter(|_| parsed.stack.stage == Stage::Plan) {
        inference::infer(&configuration, &mut parsed.stack, |at| is_settled.get(at) == Some(&true));
    }
    parsed.stack
}

/// A template that was only guessed is used if it fits.
fn candidate(project: &Project, directory: &Path, parsed: &Parsed, options: &Options) -> Option<Evaluation> {
    let input = parsed.name_in_logs();
    let folder = || project.relative(directory);
    let Some(evaluation) = evaluate_for(project, directory, parsed, options) else {
        info!("the template of {input} is not {}, which has no Terraform files", folder());
        return None;
    };
    if !matches(parsed, &evaluation) {
        info!("the template of {input} is not {}, which declares other resources", folder());
        return None;
    }
    info!("the template of {input} is {}, whose resources match", folder());
    Some(evaluation)
}

/// A template that the user named is used even if it does not fit, with a warning.
fn given(project: &Project, directory: &Path, parsed: &mut Parsed, options: &Options) -> Option<Evaluation> {
    let Some(evaluation) = evaluate_for(project, directory, parsed, options) else {
        let message = format!("--template {} has no Terraform files", project.relative(directory));
        parsed.stack.problems.push(Diagnostic::error(Code::NoTerraformFiles, message, None));
        return None;
    };
    let errors = evaluation.stack.problems.iter().filter(|problem| problem.level == Level::Error);
    parsed.stack.problems.extend(errors.cloned());
    if !matches(parsed, &evaluation) {
        let message =
            "the template declares other resources than the plan or state has, so lines may be wrong";
        parsed.stack.problems.push(Diagnostic::warning(
            Code::TemplateMismatch,
            message,
            evaluation.stack.anchor.clone(),
        ));
    }
    Some(evaluation)
}

fn evaluate_for(
    project: &Project,
    directory: &Path,
    parsed: &Parsed,
    options: &Options,
) -> Option<Evaluation> {
    let module = project.module(directory, FileRole::Template);
    module.anchor.as_ref()?;
    let view = parsed.stack.main_view();
    let current = parsed.stack.resources.iter().filter(|resource| resource.deposed.is_none());
    let values: FxHashMap<&str, &Value> =
        current.filter_map(|resource| Some((&**resource.address.text(), resource.view(view)?))).collect();
    let known = |address: &str| values.get(address).map(|values| Value::clone(values));
    let mut inputs = Inputs { planned: parsed.stack.variables.clone(), ..options.inputs.clone() };
    if !options.names_workspace {
        let data_directory = directory.join(&inputs.data_directory);
        match selected_workspace(&project.fs, &data_directory) {
            Some(selected) => inputs.workspace = selected.into(),
            // A plan does not record its workspace, and this one was made somewhere else.
            None if parsed.configuration.is_some() && !data_directory.is_dir() => {
                info!(
                    "the workspace for {} is unknown, since it was never initialised",
                    project.relative(directory)
                );
                inputs.workspace = "".into()
            }
            None => info!(
                "the workspace for {} is {}, since none is selected there",
                project.relative(directory),
                inputs.workspace
            ),
        }
    }
    Some(evaluate(project, &module, parsed.stack.name.clone(), &inputs, Some(&known)))
}

/// The one that `workspace select` last chose.
pub(crate) fn selected_workspace(fs: &FileSystem, data_directory: &Path) -> Option<String> {
    const LONGEST: u64 = 1024;
    let file = data_directory.join("environment");
    let text = String::from_utf8(fs.read(&file, LONGEST).ok()?).ok()?;
    let name = Some(text.trim()).filter(|name| !name.is_empty())?;
    info!("the workspace is {}, from {}", name_to_log(name, &file), file.display());
    Some(name.to_owned())
}

/// The file may be a link to one that holds a secret.
fn name_to_log<'a>(name: &'a str, file: &Path) -> &'a str {
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    if is_name && !file.is_symlink() { name } else { "(not shown)" }
}

/// A plan must have just the template's resources. A state may lag behind its template, so most will do.
fn matches(parsed: &Parsed, template: &Evaluation) -> bool {
    let declared: FxHashSet<&str> = template.blocks.iter().map(|(block, ..)| block.as_str()).collect();
    let unread: Vec<String> =
        template.stack.unread_modules.iter().map(|module| module.address.block() + ".").collect();
    let is_declared = |resource: &&Resource| {
        let block = resource.address.block();
        declared.contains(block.as_str()) || unread.iter().any(|module| block.starts_with(module))
    };
    let is_managed = |resource: &&Resource| resource.address.mode == Mode::Managed;
    let mut managed = parsed.stack.resources.iter().filter(is_managed);
    match &parsed.configuration {
        Some(configuration) => {
            let mut instances = template.stack.resources.iter().filter(is_managed);
            managed
                .all(|resource| !configuration.has_block(&resource.address.block()) || is_declared(&resource))
                && instances.all(|resource| configuration.has_block(&resource.address.block()))
        }
        None => managed.clone().filter(is_declared).count() * 2 >= managed.count().max(1),
    }
}

/// Whether the source of an argument has this word in it. Nested blocks are not looked into.
fn spells(project: &Project, resource: &Resource, argument: &Str, word: &str) -> bool {
    let Some(declaration) = &resource.declaration else { return true };
    let span = declaration.place(&Value::null(), &[Step::Key(argument.clone())]).written;
    let has_word = |file: Arc<SourceFile>| {
        file.text.get(span.start as usize..span.end as usize).is_none_or(|text| text.contains(word))
    };
    declaration.is_header(span) || project.sources.file(span.file).is_none_or(has_word)
}

/// Says of each resource whether the template has settled it.
fn apply(project: &Project, parsed: &mut Parsed, template: Evaluation) -> Vec<bool> {
    let Parsed { stack, configuration, .. } = parsed;
    let is_edited = stack.edited_since_plan.is_some();
    let instances: FxHashMap<_, _> =
        template.stack.resources.iter().map(|resource| (resource.address.text(), resource)).collect();
    let blocks: FxHashMap<_, _> = template
        .blocks
        .iter()
        .map(|(block, declaration, call)| (block.as_str(), (declaration, call)))
        .collect();
    let lay_over_one = |resource: &mut Resource| {
        let Some(instance) = instances.get(resource.address.text()) else {
            if let Some((declaration, call)) = blocks.get(resource.address.block().as_str()) {
                (resource.declaration, resource.call) = (Some((*declaration).clone()), **call);
            } else {
                let mut unread = template.stack.unread_modules.iter();
                resource.call = unread.find(|it| it.address.contains(&resource.address)).map(|it| it.call);
            }
            return false;
        };
        (resource.declaration, resource.call) = (instance.declaration.clone(), instance.call);
        resource.declared = instance.planned.clone();
        // File times can miss an edit, so the plan's constants and references must agree too.
        if let (Some(planned), Some(declared), Some(configuration)) =
            (&resource.planned, &resource.declared, &configuration)
            && !is_edited
            && configuration.agrees_with(&resource.address, declared, &|argument, word| {
                spells(project, resource, argument, word)
            })
        {
            resource.planned = Some(refine_unknowns(planned, declared, &resource.address));
            return true;
        }
        false
    };
    let mut is_settled: Vec<bool> = stack.resources.par_iter_mut().map(lay_over_one).collect();
    if stack.stage == Stage::Plan {
        let is_template_only = |resource: &Resource| match resource.address.mode {
            Mode::Provider => !is_edited,
            mode => mode == Mode::Output,
        };
        stack.resources.extend(template.stack.resources.into_iter().filter(is_template_only));
        is_settled.resize(stack.resources.len(), true);
    }
    stack.sensitive.extend(template.stack.sensitive);
    stack.rewrites = template.stack.rewrites;
    (stack.annotations, stack.workspace) = (template.stack.annotations, template.stack.workspace);
    stack.anchor = template.stack.anchor;
    stack.configuration = template.stack.configuration;
    is_settled
}
