//! One stack to judge, before it is evaluated.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tracing::info;

use crate::aos;
use crate::input::unsupported;
use crate::model::{Assignment, Code, Diagnostic, FileRole, Level, Location, Stack, Str};
use crate::template::{Inputs, Module, Project, VariablesFile, evaluate, is_broken_link};
use crate::terragrunt::{Rereader, Unit};

#[derive(Clone)]
pub enum Template {
    /// A root module of Terraform or OpenTofu.
    Module(Arc<Module>),
    /// One file, which is read when it is evaluated.
    Aos,
    /// A Terragrunt unit.
    Unit(Unit),
    /// A file that deploys something in a language that we do not read.
    Unsupported,
}

/// One template with one set of values.
#[derive(Clone)]
pub struct Target {
    pub name: Str,
    /// Of the root module's directory, or of a template that is one file.
    pub path: PathBuf,
    pub template: Template,
    pub inputs: Inputs,
    /// It has a workspace of its own, which a program must be told of.
    pub has_own_workspace: bool,
    /// The `NAME` of a stack that is called `ROOT@NAME`.
    pub environment: Option<Str>,
    /// It is judged as a precaution, and is probably never deployed so. Its expressions may fail through no fault of theirs.
    pub(super) is_unlikely: bool,
    /// It is test data, whose mistakes nobody needs to mend.
    pub(super) is_fixture: bool,
    /// The `[[stack]]` that names it.
    pub(super) entry: Option<Location>,
}

impl Target {
    pub fn new(name: Str, path: PathBuf, template: Template, inputs: Inputs) -> Self {
        Self {
            name,
            path,
            template,
            inputs,
            has_own_workspace: false,
            environment: None,
            is_unlikely: false,
            is_fixture: false,
            entry: None,
        }
    }

    pub fn evaluate(&self, project: &Project) -> Result<Stack, Diagnostic> {
        let name = self.name.clone();
        let inputs = &self.inputs;
        let source = || project.read_source(&self.path, FileRole::Template);
        Ok(match &self.template {
            Template::Module(module) => {
                info!("evaluating the stack {name} in the workspace {}", inputs.workspace);
                let mut stack = evaluate(project, module, name, inputs, None).stack;
                let is_mistake = |it: &Diagnostic| {
                    it.level == Level::Warning
                        && matches!(
                            it.code,
                            Some(
                                Code::DuplicateDeclaration | Code::MissingVariable | Code::UndeclaredVariable
                            )
                        )
                };
                stack.problems.retain(|it| !((self.is_unlikely || self.is_fixture) && is_of_values(it)));
                stack.problems.retain(|it| !(self.is_fixture && is_mistake(it)));
                self.explain_missing_files(project, &mut stack.problems);
                stack
            }
            Template::Unit(unit) => {
                let mut stack = unit.evaluate(name, inputs).stack;
                stack.problems.retain(|it| !(self.is_unlikely && is_of_values(it)));
                stack
            }
            Template::Aos => aos::evaluate(project, &source()?, name, inputs),
            Template::Unsupported => unsupported::stack(&*source()?, name),
        })
    }

    /// The same stack in a project that has read nothing yet.
    pub fn reread(&self, project: &Project, units: &Rereader<'_>) -> Option<Self> {
        let template = match &self.template {
            Template::Module(module) => {
                Template::Module(project.module(&module.directory, FileRole::Template))
            }
            Template::Unit(unit) => Template::Unit(units.reread(unit)?),
            other => other.clone(),
        };
        Some(Self { template, ..self.clone() })
    }

    pub fn declares(&self, project: &Project, variable: &str) -> bool {
        let in_stack = |stack: Stack| stack.variables.iter().any(|(name, _)| **name == *variable);
        match &self.template {
            Template::Module(module) => module.declares(variable),
            Template::Unit(unit) => unit.prepare_alone(&self.inputs).module.declares(variable),
            Template::Aos | Template::Unsupported => self.evaluate(project).is_ok_and(in_stack),
        }
    }

    /// The root module, for what only Terraform templates have.
    pub fn module(&self) -> Option<&Arc<Module>> {
        match &self.template {
            Template::Module(module) => Some(module),
            Template::Aos | Template::Unit(_) | Template::Unsupported => None,
        }
    }

    pub fn variable_files(&self) -> impl Iterator<Item = &Path> {
        let automatic = self.module().into_iter().flat_map(|module| &module.automatic_files);
        automatic.map(PathBuf::as_path).chain(self.inputs.assignments.iter().filter_map(Assignment::file))
    }

    /// Its variables files that link to nothing.
    pub fn broken_links(&self, project: &Project) -> Vec<Str> {
        let broken = self.variable_files().filter(|file| is_broken_link(project, file));
        broken.map(|file| project.relative(file)).collect()
    }

    /// Replaces the bare error about a listed file that is gone with one that says what to do.
    fn explain_missing_files(&self, project: &Project, problems: &mut [Diagnostic]) {
        let Some(entry) = &self.entry else { return };
        for file in self.variable_files().filter(|file| !project.fs.exists(file)) {
            let bare = VariablesFile::read(project, file).err();
            let message = format!(
                "stack `{}` lists {}, which is not there; if the file was renamed or deleted, correct `var_files` or \
                 remove this [[stack]]",
                self.name,
                project.relative(file)
            );
            for problem in problems.iter_mut().filter(|it| Some(&**it) == bare.as_ref()) {
                *problem = Diagnostic::error(Code::UnreadableFile, message.clone(), Some(entry.clone()));
            }
        }
    }

    /// Its name without the environment.
    pub fn root_name(&self) -> &str {
        let suffix = self.environment.as_ref().map_or(0, |name| name.len() + 1);
        &self.name[..self.name.len() - suffix]
    }
}

/// Whether other values might not have given the problem.
fn is_of_values(problem: &Diagnostic) -> bool {
    matches!(problem.code, Some(Code::InvalidExpression | Code::UnknownInstances))
}
