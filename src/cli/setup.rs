//! From flags and the environment to what a run needs.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rustc_hash::FxHashSet;

use super::flags::{InputFlags, RuleFlags};
use super::trust::{self, Checkout};
use crate::config::Config;
use crate::input::{self, Options};
use crate::model::read::{note_input, text_of, unreadable};
use crate::model::{Code, Diagnostic, Results, limits};
use crate::policy;
use crate::process::git::Revision;
use crate::rules::{self, Registry};
use crate::run::Session;
use crate::template::{Inputs, Project};
use crate::waiver::Waivers;

/// The audit, and the problems met in setting it up.
pub fn start(paths: &[PathBuf], flags: InputFlags, rules: RuleFlags) -> Result<(Session, Results)> {
    paths.iter().for_each(|path| note_input(path));
    let here = env::current_dir()
        .and_then(|here| here.canonicalize())
        .context("cannot find the working directory")?;
    let template = flags
        .template
        .as_ref()
        .map(|folder| folder.canonicalize().with_context(|| format!("--template {}", folder.display())));
    let template = template.transpose()?;
    let project = Project::new(project_root(paths, template.as_ref(), flags.stack.is_some(), &here));
    let trusted = flags.trust.as_ref().map(|name| Revision::find(&project.root, name).context("--trust"));
    let trusted = trusted.transpose()?;
    let mut problems = Vec::new();
    let path = flags.config.as_deref().map_or_else(|| project.root.join(Config::FILE_NAME), trust::absolute);
    let config = read_config(&project, trusted.as_ref(), &path, flags.config.is_some());
    let mut config = config
        .map_err(|problem| problems.push(problem))
        .ok()
        .flatten()
        .unwrap_or_else(|| Config::empty(path));
    let rules = rule_options(rules, &config);
    let named = rules.rego.paths.iter().chain(&rules.rego.data).chain([&config.path]).chain(&config.baseline);
    let settings = named.map(|path| trust::absolute(path)).collect();
    let rules = load_rules(&project, trusted.as_ref(), rules, &mut problems)?;
    let has_workspace = flags.workspace.as_ref().is_some_and(|name| !name.is_empty());
    let inputs = Inputs {
        with_configuration: rules.catalogue.reads_configuration(),
        ..inputs(flags.assignments.0, flags.workspace)
    };
    let selected = flags.stack.as_ref().and_then(|name| config.stack(name));
    let options = Options {
        inputs: selected.map(|stack| stack.inputs(&inputs, has_workspace)).unwrap_or(inputs),
        names_workspace: has_workspace || selected.is_some_and(|stack| stack.workspace.is_some()),
        keep_plan_json: rules.catalogue.reads_documents(),
        template: template.or_else(|| Some(selected?.directory.clone())),
        tool: flags.tool,
        stack_name: flags.stack.map(Into::into),
        ..Options::default()
    };
    let (tables, waivers) = (std::mem::take(&mut config.types), Waivers::default());
    let session =
        Session { project, rules, options, tables, config, waivers, trusted, settings, has_workspace };
    Ok((session, Results { problems, ..Results::default() }))
}

/// A plan is often kept outside the project. Its template, or the configuration that names its stack, is inside.
fn project_root(paths: &[PathBuf], template: Option<&PathBuf>, names_stack: bool, here: &Path) -> PathBuf {
    let is_configured = |root: &PathBuf| root.join(Config::FILE_NAME).exists();
    let around_inputs = input::project_root(paths, here);
    match template {
        _ if paths.iter().any(|path| path.is_dir()) => around_inputs,
        Some(template) => input::project_root(std::slice::from_ref(template), here),
        None if names_stack && !is_configured(&around_inputs) => {
            Some(input::project_root(&[], here)).filter(is_configured).unwrap_or(around_inputs)
        }
        None => around_inputs,
    }
}

fn read_config(
    project: &Project,
    trusted: Option<&Revision>,
    path: &Path,
    is_named: bool,
) -> Result<Option<Config>, Diagnostic> {
    let name = project.relative(path);
    let real = path.parent().and_then(|folder| Some(folder.canonicalize().ok()?.join(path.file_name()?)));
    // The change could have made a link of its folder.
    let real = real.filter(|_| trusted.is_none());
    match trust::read(trusted, path, limits::SOURCE_BYTES).map_err(|error| unreadable(&name, &error))? {
        Some(bytes) => {
            Config::parse(real.as_deref().unwrap_or(path), name.clone(), text_of(&name, bytes)?).map(Some)
        }
        None if is_named => {
            let place = trusted.map(|revision| format!(" in {}", revision.name)).unwrap_or_default();
            Err(Diagnostic::error(Code::UnreadableFile, format!("there is no {name}{place}"), None))
        }
        None => Ok(None),
    }
}

/// Flags add policies and data to the configuration's, so that they cannot drop one by accident.
fn rule_options(flags: RuleFlags, config: &Config) -> rules::Options {
    let configured = if flags.is_authoring && !flags.policy.is_empty() { &[] } else { &config.policy[..] };
    let rego = policy::Options {
        namespaces: if flags.namespace.is_empty() && !flags.is_authoring {
            config.namespace.clone()
        } else {
            flags.namespace
        },
        paths: [configured, &flags.policy].concat(),
        data: [&config.data[..], &flags.data].concat(),
        expects_data: !flags.is_authoring,
        no_builtin: flags.no_builtin || (config.no_builtin && !flags.is_authoring),
    };
    rules::Options {
        rego,
        only: flags.only,
        skip: flags.skip,
        off: if flags.is_authoring { Vec::new() } else { config.rules_off() },
    }
}

fn load_rules(
    project: &Project,
    trusted: Option<&Revision>,
    mut rules: rules::Options,
    problems: &mut Vec<Diagnostic>,
) -> Result<Registry> {
    let checkout = Checkout::new(&project.root, trusted).context("--trust")?;
    let mut provide = |path: &PathBuf| {
        let name = || project.relative(&trust::absolute(path));
        checkout.provide(path).map_err(|error| problems.push(unreadable(&name(), &error))).ok()
    };
    for paths in [&mut rules.rego.paths, &mut rules.rego.data] {
        let mut seen = FxHashSet::default();
        *paths =
            paths.iter().filter(|path| seen.insert(trust::absolute(path))).filter_map(&mut provide).collect();
    }
    let (registry, faults) = Registry::load(&rules, &|path| project.relative(&checkout.original(path)));
    problems.extend(faults);
    Ok(registry)
}

fn inputs(assignments: Vec<crate::model::Assignment>, workspace: Option<String>) -> Inputs {
    let variable = |(name, value): (std::ffi::OsString, std::ffi::OsString)| {
        Some((name.to_str()?.strip_prefix("TF_VAR_")?.to_owned(), value.into_string().ok()?))
    };
    let usual = Inputs::default();
    Inputs {
        environment: env::vars_os().filter_map(variable).collect(),
        assignments,
        workspace: workspace.filter(|name| !name.is_empty()).map_or(usual.workspace, Into::into),
        data_directory: env::var_os("TF_DATA_DIR")
            .filter(|folder| !folder.is_empty())
            .map_or(usual.data_directory, Into::into),
        ..usual
    }
}
