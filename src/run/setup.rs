//! From settings to a session: finds the project, and reads its configuration and rules.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use rustc_hash::FxHashSet;
use tracing::info;

use super::deploy::Deployment;
use super::targets::drop_stale_stacks;
use super::{Pool, RuleSettings, Session, Settings, StackSettings, Task, rfs_inputs, units};
use crate::config::Config;
use crate::fs::{FileSystem, absolute, text_of, unreadable};
use crate::input::{self, Options};
use crate::model::{Code, Diagnostic, limits, split_stack_name};
use crate::modules::FetchSettings;
use crate::policy::{self, Tier};
use crate::process::git::Revision;
use crate::process::interrupt::SignalScope;
use crate::process::memory::MemoryScope;
use crate::rfs::input::SAVED_REPLIES;
use crate::rfs::is_service_address;
use crate::rules::{self, Registry};
use crate::template::{Inputs, Project};
use crate::terragrunt::Units;
use crate::waiver::Waivers;

impl Session {
    /// A fault in the configuration or a policy is no error here. It is among [`Self::setup_problems`].
    pub fn new(settings: Settings) -> Result<Self> {
        let pool = Arc::new(Pool::new(settings.threads)?);
        pool.install(|| Self::set_up(settings, pool.clone()))
    }

    fn set_up(mut settings: Settings, pool: Arc<Pool>) -> Result<Self> {
        let memory = MemoryScope::enter();
        let signals = settings.handles_signals.then(SignalScope::enter);
        settings.resolve_paths();
        let here = settings
            .working_directory
            .join(".")
            .canonicalize()
            .context("cannot find the working directory")?;
        let deployment = match &settings.task {
            Task::Gate { command, .. } => Deployment::of(command, &settings.working_directory),
            _ => Deployment::default(),
        };
        let paths = local_paths(&settings, &deployment);
        let stack = &settings.stack;
        let template = stack
            .template
            .as_ref()
            .map(|folder| folder.canonicalize().with_context(|| format!("--template {}", folder.display())));
        let template = template.transpose()?;
        let mut project = Project::new(project_root(&paths, template.as_ref(), stack.name.is_some(), &here));
        info!("the project root is {}", project.root.display());
        paths.iter().for_each(|path| project.fs.note_input(path));

        let trusted =
            settings.trust.as_ref().map(|name| Revision::find(&project.root, name).context("--trust"));
        let trusted = trusted.transpose()?;
        let trusted_fs = match &trusted {
            Some(revision) => Arc::new(project.fs.at_revision(revision.clone())),
            None => project.fs.clone(),
        };
        let mut problems = Vec::new();
        let nearest = || nearest_config(&trusted_fs, &working_folder(&paths, template.as_ref(), &here));
        let path = settings.config.as_deref().map_or_else(nearest, absolute);
        let config = read_config(&trusted_fs, trusted.as_ref(), &path, settings.config.is_some());
        let mut config = config
            .map_err(|problem| problems.push(problem))
            .ok()
            .flatten()
            .unwrap_or_else(|| Config::empty(path));
        problems.extend(drop_stale_stacks(&project, &mut config, trusted.as_ref().map(|_| &*trusted_fs)));
        let fetch = fetch_settings(settings.fetch, &config, trusted.is_some());
        project.set_up_remote_modules(fetch, trusted.clone());
        let rules = rule_options(settings.rules, &config);
        let named =
            rules.rego.paths.iter().chain(&rules.rego.data).chain([&config.path]).chain(&config.baseline);
        let setting_files = named.filter(|it| !is_service_address(it)).map(|path| absolute(path)).collect();
        let rules = load_rules(&trusted_fs, rules, &mut problems);
        config.resolve_controls(&rules);

        let workspace = stack.workspace.clone().filter(|name| !name.is_empty());
        let tool = stack.tool.clone().or(deployment.tool);
        let dialect = tool.as_deref().and_then(super::readings::dialect_of);
        let inputs =
            Inputs { with_configuration: rules.catalogue.reads_configuration(), dialect, ..inputs(stack) };
        let selected = stack.name.as_ref().and_then(|name| config.stack(name));
        let environment = units::environment(stack, trusted.as_ref().map(|_| &config));
        let options = Options {
            units: Units::new(&project, environment, inputs.clone()),
            inputs: selected.map(|stack| stack.inputs(&inputs, workspace.is_some())).unwrap_or(inputs),
            names_workspace: workspace.is_some() || selected.is_some_and(|stack| stack.workspace.is_some()),
            keep_plan_json: rules.catalogue.reads_documents(),
            template: template
                .or_else(|| Some(selected?.directory.clone()))
                .or_else(|| root_of(&project, stack.name.as_ref()?)),
            tool,
            terragrunt: deployment.terragrunt,
            planned_in: None,
            applied_in: deployment.directory,
            stack_name: stack.name.as_deref().map(Into::into),
            as_rfs_package: matches!(&settings.task, Task::Scan(scan) if scan.as_rfs_package),
            working_directory: Some(here),
            saved_replies: Some(SAVED_REPLIES),
        };
        if let Some(directory) = &options.template {
            info!("the template is {}, from --template or --stack", project.relative(directory));
        }
        if options.names_workspace {
            let source =
                if workspace.is_some() { "--workspace or TF_WORKSPACE" } else { "the configuration" };
            info!("the workspace is {}, from {source}", options.inputs.workspace);
        }
        Ok(Self {
            project,
            rules,
            options,
            tables: std::mem::take(&mut config.types),
            config,
            waivers: Waivers::default(),
            follows_selection: trusted.is_none(),
            trusted,
            setup_problems: problems,
            trusted_fs,
            setting_files,
            workspace,
            all_targets: OnceLock::new(),
            scanned: OnceLock::new(),
            first_stack: OnceLock::new(),
            inputs: settings.inputs,
            inventories: settings.inventories,
            task: settings.task,
            shard: settings.shard,
            verdict: settings.verdict,
            progress: settings.progress,
            pool,
            working_directory: settings.working_directory,
            _memory: memory,
            _signals: signals,
        })
    }
}

/// The paths that say where the project is.
fn local_paths(settings: &Settings, deployment: &Deployment) -> Vec<PathBuf> {
    // Where a plan is applied says more than where it is kept.
    if let Some(path) = &deployment.directory {
        return vec![path.parent().filter(|_| path.is_file()).unwrap_or(path).to_owned()];
    }
    let recorded = match &settings.task {
        Task::Drift { states: Some((recorded, _)) } => Some(recorded),
        _ => None,
    };
    let inputs = settings.inputs.iter().filter(|input| matches!(rfs_inputs::target(input), Ok(None)));
    inputs.chain(recorded).cloned().collect()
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

/// The folder that the job is about: the one that its folders and templates share, else the working directory.
fn working_folder(paths: &[PathBuf], template: Option<&PathBuf>, here: &Path) -> PathBuf {
    let is_source = |path: &&PathBuf| path.is_dir() || path.parent().is_some_and(input::holds_module);
    let paths: Vec<PathBuf> = paths.iter().map(|path| absolute(path)).collect();
    let sources: Vec<PathBuf> = template.into_iter().chain(paths.iter().filter(is_source)).cloned().collect();
    input::shared_folder(&sources).unwrap_or_else(|| here.to_owned())
}

/// In the folder or above it. If there is none, where the project's would be.
fn nearest_config(fs: &FileSystem, folder: &Path) -> PathBuf {
    let below_root = folder.ancestors().take_while(|it| it.starts_with(fs.root()) && *it != fs.root());
    let mut paths = below_root.map(|folder| folder.join(Config::FILE_NAME));
    // One that cannot be read is still the nearest, and its error is reported.
    let found = paths.find(|path| !matches!(fs.read_if_present(path, limits::SOURCE_BYTES), Ok(None)));
    found.unwrap_or_else(|| fs.root().join(Config::FILE_NAME))
}

/// The root module of a stack that is called `ROOT@NAME`.
fn root_of(project: &Project, stack: &str) -> Option<PathBuf> {
    let (root, _) = split_stack_name(stack)?;
    project.fs.canonicalize(&project.root.join(root)).ok().filter(|folder| input::holds_module(folder))
}

fn read_config(
    fs: &FileSystem,
    trusted: Option<&Revision>,
    path: &Path,
    is_named: bool,
) -> Result<Option<Config>, Diagnostic> {
    let name = fs.relative(path);
    let real = path.parent().and_then(|folder| Some(folder.canonicalize().ok()?.join(path.file_name()?)));
    // With `--trust`, links are not followed: the change under review could have made them.
    let real = real.filter(|_| trusted.is_none());
    match fs.read_if_present(path, limits::SOURCE_BYTES).map_err(|error| unreadable(&name, &error))? {
        Some(bytes) => {
            match trusted {
                Some(revision) => info!("the configuration is {name}, as it is in {}", revision.name),
                None => info!("the configuration is {name}"),
            }
            Config::parse(real.as_deref().unwrap_or(path), name.clone(), text_of(&name, bytes)?).map(Some)
        }
        None if is_named => {
            let place = trusted.map(|revision| format!(" in {}", revision.name)).unwrap_or_default();
            Err(Diagnostic::error(Code::UnreadableFile, format!("there is no {name}{place}"), None))
        }
        None => {
            info!("there is no {name} to read, so the default settings apply");
            Ok(None)
        }
    }
}

/// A pull request can edit the configuration, so its `[modules]` count only when read from a trusted revision.
fn fetch_settings(mut asked: FetchSettings, config: &Config, is_trusted: bool) -> FetchSettings {
    if let Some(configured) = config.modules.as_ref().filter(|_| is_trusted) {
        asked.fetch = asked.fetch.or(configured.fetch);
        asked.allowed_sources.extend(configured.allow_sources.iter().cloned());
        asked.no_default_sources |= configured.no_default_sources;
    }
    asked
}

/// Policies and data are added to the configuration's, so that a flag cannot drop one by accident.
fn rule_options(asked: RuleSettings, config: &Config) -> rules::Options {
    let configured = if asked.is_authoring && !asked.policy.is_empty() { &[] } else { &config.policy[..] };
    let rego = policy::Options {
        namespaces: if asked.namespace.is_empty() && !asked.is_authoring {
            config.namespace.clone()
        } else {
            asked.namespace
        },
        paths: [configured, &asked.policy].concat(),
        hooks: Vec::new(),
        data: [&config.data[..], &asked.data].concat(),
        is_authoring: asked.is_authoring,
        require: config.require.clone(),
        no_builtin: asked.no_builtin || (config.no_builtin && !asked.is_authoring),
    };
    rules::Options {
        rego,
        only: asked.only,
        skip: asked.skip,
        tier: asked.tier.unwrap_or(if asked.is_authoring { Tier::Hardening } else { config.tier }),
        configured: if asked.is_authoring { Default::default() } else { config.rule_switches() },
    }
}

fn load_rules(fs: &FileSystem, mut rules: rules::Options, problems: &mut Vec<Diagnostic>) -> Registry {
    let addresses: BTreeSet<PathBuf> = rules.rego.paths.extract_if(.., |it| is_service_address(it)).collect();
    for address in addresses {
        match rfs_inputs::hooks(&address, problems) {
            Ok(hooks) => rules.rego.hooks.extend(hooks),
            Err(problem) => problems.push(problem),
        }
    }
    let mut load = |path: &PathBuf| {
        let name = || fs.relative(&absolute(path));
        fs.load(path).map_err(|error| problems.push(unreadable(&name(), &error))).ok()
    };
    for paths in [&mut rules.rego.paths, &mut rules.rego.data] {
        let mut seen = FxHashSet::default();
        *paths = paths.iter().filter(|path| seen.insert(absolute(path))).filter_map(&mut load).collect();
    }
    let (registry, faults) = Registry::load(&rules, fs);
    problems.extend(faults);
    registry
}

fn inputs(stack: &StackSettings) -> Inputs {
    let usual = Inputs::default();
    Inputs {
        environment: stack.environment.clone(),
        assignments: stack.assignments.clone(),
        workspace: stack
            .workspace
            .as_deref()
            .filter(|name| !name.is_empty())
            .map_or(usual.workspace, Into::into),
        data_directory: stack.data_directory.clone().unwrap_or(usual.data_directory),
        ..usual
    }
}
