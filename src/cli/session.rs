//! From flags and the environment to what a run needs.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::flags::{InputFlags, RuleFlags};
use crate::audit::Audit;
use crate::input::{self, Options};
use crate::model::{Problem, Results};
use crate::policy::{self, Catalogue};
use crate::template::{Inputs, Project};
use crate::verdict::Config;

/// The audit, and the problems met in setting it up.
pub fn start(paths: &[PathBuf], flags: InputFlags, rules: RuleFlags) -> Result<(Audit, Results)> {
    let here = env::current_dir()
        .and_then(|here| here.canonicalize())
        .context("cannot find the working directory")?;
    let template = flags
        .template
        .as_ref()
        .map(|folder| folder.canonicalize().with_context(|| format!("--template {}", folder.display())));
    let template = template.transpose()?;
    // A plan is often kept outside the project, and its template says better where that is.
    let placing = template
        .as_ref()
        .filter(|_| !paths.iter().any(|path| path.is_dir()))
        .map_or(paths, std::slice::from_ref);
    let project = Project::new(input::project_root(placing, &here));
    let rules = policy::Options {
        paths: rules.policy,
        data: rules.data,
        namespaces: rules.namespace,
        no_builtin: rules.no_builtin,
        only: rules.only,
        skip: rules.skip,
    };
    let (catalogue, mut problems) = Catalogue::load(&rules, &|path| project.relative(path));
    let config = read_config(&project, flags.config.as_deref()).unwrap_or_else(|problem| {
        problems.push(problem);
        Config::default()
    });
    let options = Options {
        inputs: Inputs {
            with_configuration: catalogue.reads_configuration(),
            ..inputs(flags.assignments.0, flags.workspace)
        },
        keep_plan_json: catalogue.reads_documents(),
        template,
        tool: flags.tool,
        stack_name: flags.stack.map(Into::into),
        ..Options::default()
    };
    Ok((
        Audit { project, catalogue, options, tables: config.types },
        Results { problems, ..Results::default() },
    ))
}

fn read_config(project: &Project, named: Option<&Path>) -> Result<Config, Problem> {
    let usual = Some(project.root.join(Config::FILE_NAME)).filter(|path| path.exists());
    let path = named.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned())).or(usual);
    path.map_or_else(|| Ok(Config::default()), |path| Config::read(&path, project.relative(&path)))
}

fn inputs(assignments: Vec<crate::template::Assignment>, workspace: Option<String>) -> Inputs {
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
