//! Recognises an input by its content and turns it into a stack.

pub mod affected;
pub(crate) mod agreement;
mod binary_plan;
mod configuration;
mod contradiction;
mod coverage;
mod discovery;
pub(crate) mod document;
pub mod environments;
mod freshness;
mod hosted;
mod inference;
mod kind;
mod marks;
mod noise;
pub mod package;
mod plan;
mod references;
pub(crate) mod refine_unknowns;
mod refresh;
mod root;
mod state;
mod state_pair;
pub(crate) mod template;
mod tracked;
mod unit_refresh;
pub mod unsupported;

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

pub use discovery::{Discovery, Search, discover, is_never_entered};
pub use kind::InputKind;
pub use refresh::{RefreshSettings, Refreshed, refresh};
pub use root::{holds_module, project_root, shared_folder};
pub(crate) use template::selected_workspace;
pub use unit_refresh::{generate_stack, refresh_unit};

use self::document::{DocumentError, RawDocument};
use self::freshness::PlanAge;
use crate::aos;
use crate::fs::{text_in, unreadable};
use crate::model::{Code, Diagnostic, FileRole, Location, Stack, Stage, Str, limits};
use crate::process::memory::read_all;
use crate::template::{Inputs, Project, evaluate};
use crate::terragrunt::Units;

/// The name of standard input on the command line.
pub const STANDARD_INPUT: &str = "-";
const STANDARD_INPUT_NAME: &str = "standard input";

#[derive(Debug, Default)]
pub struct Options {
    pub inputs: Inputs,
    pub units: Units,
    /// Terragrunt, if the gate's command is that. It is then asked where the plan was made.
    pub terragrunt: Option<PathBuf>,
    /// The working folder on disk in which Terragrunt made the plan.
    pub planned_in: Option<PathBuf>,
    /// The canonical directory of the template that a plan or state was made from.
    pub template: Option<PathBuf>,
    pub stack_name: Option<Str>,
    /// The workspace of `inputs` was named, and is not just the default.
    pub names_workspace: bool,
    /// The program that makes plans and reads binary ones. By default, `tofu` or `terraform`.
    pub tool: Option<PathBuf>,
    /// The canonical directory in which a binary plan will be applied.
    pub applied_in: Option<PathBuf>,
    /// Whether a policy will read a plan's own text.
    pub keep_plan_json: bool,
    /// Whether to check each root module's folder as an RFS package. A zip archive always is.
    pub as_rfs_package: bool,
    /// Canonical. The template of a plan or state is looked for there too.
    pub working_directory: Option<PathBuf>,
    /// Without it, a saved reply of a service is refused as neither a plan nor a state.
    pub saved_replies: Option<ReplyFormat>,
}

/// How to read a service's reply that was saved to a file, in place of a plan or state.
#[derive(Clone, Copy, Debug)]
pub struct ReplyFormat {
    /// Gives `None` for any other document.
    pub(crate) read: fn(&RawDocument<'_>) -> Option<Result<Parsed, DocumentError>>,
    pub(crate) overlay_template: fn(&Project, Parsed, &Options) -> Stack,
}

/// A plan, state or package, read once.
pub struct InputFile {
    /// As reports spell it.
    pub name: Str,
    /// The canonical folder that holds it. `None` for standard input.
    folder: Option<PathBuf>,
    bytes: Vec<u8>,
    kind: InputKind,
}

impl InputFile {
    fn new(name: Str, folder: Option<PathBuf>, bytes: Vec<u8>) -> Self {
        Self { kind: InputKind::of_content(&bytes), name, folder, bytes }
    }

    pub fn read(project: &Project, path: &Path) -> Result<Self, Diagnostic> {
        let (name, folder, bytes) = Self::read_bytes(project, path)?;
        Ok(Self::new(name, folder, bytes))
    }

    /// Of a file or standard input, with its name as reports spell it, and its folder.
    pub fn read_bytes(project: &Project, path: &Path) -> Result<(Str, Option<PathBuf>, Vec<u8>), Diagnostic> {
        if path == Path::new(STANDARD_INPUT) {
            let name = Str::from(STANDARD_INPUT_NAME);
            let bytes = read_all(std::io::stdin().lock(), 0, limits::DOCUMENT_BYTES);
            let bytes = bytes.map_err(|error| unreadable(&name, &error))?;
            return Ok((name, None, bytes));
        }
        // A pipe, as from `<(tofu show -json)`, has no canonical path.
        let canonical = project.fs.canonicalize(path).ok().filter(|canonical| project.fs.is_file(canonical));
        let name =
            canonical.as_ref().map_or_else(|| path.to_string_lossy().into(), |path| project.relative(path));
        let bytes =
            project.fs.read(path, limits::DOCUMENT_BYTES).map_err(|error| unreadable(&name, &error))?;
        Ok((name, canonical.and_then(|path| Some(path.parent()?.to_owned())), bytes))
    }

    pub fn sha256(&self) -> String {
        hex::encode(Sha256::digest(&self.bytes))
    }

    /// `None` unless it is a package.
    pub fn packed(&self) -> Option<package::Packed> {
        (self.kind == InputKind::Package).then(|| package::Packed::of(&self.bytes)).flatten()
    }

    fn top(&self) -> Option<Location> {
        self.folder.is_some().then(|| Location::line(self.name.clone(), 1))
    }

    /// The stack with no template laid over it.
    fn parse(&self, project: &Project, options: &Options) -> Result<Parsed, Diagnostic> {
        let mut bytes = Cow::from(&self.bytes);
        let mut made_in = None;
        let mut planned_in = options.planned_in.clone();
        if self.kind == InputKind::Package {
            return Err(Diagnostic::error(
                Code::UnsuitableInput,
                format!("{} is a package, not a plan or state", self.name),
                self.top(),
            ));
        }
        if self.kind == InputKind::BinaryPlan {
            let shown =
                binary_plan::show(project, &bytes, self.folder.as_deref(), options).map_err(|reason| {
                    Diagnostic::error(
                        Code::InvalidPlanOrState,
                        format!("cannot read the binary plan: {reason}"),
                        self.top(),
                    )
                })?;
            (bytes, made_in, planned_in) = (shown.json.into(), Some(shown.directory), shown.planned_in);
        }
        let text = text_in(&self.name, &bytes)?;
        let read = |document: RawDocument<'_>| {
            let reply = options.saved_replies.and_then(|format| (format.read)(&document));
            reply.unwrap_or_else(|| document.into_stack())
        };
        let found = RawDocument::find(&text).and_then(|(document, json)| Ok((read(document)?, json)));
        let (mut parsed, json) = found.map_err(|fault| {
            let line = if made_in.is_some() { 1 } else { fault.line(&text) };
            let location = self.top().map(|top| Location { line, ..top });
            Diagnostic::error(Code::InvalidPlanOrState, format!("{} {}", self.name, fault.message), location)
        })?;
        parsed.stack.anchor = self.top();
        if made_in.is_some() || self.folder.is_none() {
            parsed.stack.resources.iter_mut().for_each(|resource| resource.line = None);
        }
        parsed.stack.problems.iter_mut().for_each(|problem| problem.location = self.top());
        parsed.stack.plan_json =
            (options.keep_plan_json && parsed.kind != InputKind::State && !parsed.lacks_modules)
                .then(|| json.to_owned());
        let file_name = Path::new(&*self.name).file_name().unwrap_or_default();
        parsed.stack.input_file = self.folder.as_ref().map(|folder| folder.join(file_name));
        // Standard input has a time only when a file is redirected to it.
        let source = parsed.stack.input_file.clone();
        let source = source.or((&*self.name == STANDARD_INPUT_NAME).then(|| "/dev/stdin".into()));
        let metadata = source.and_then(|path| path.metadata().ok()).filter(std::fs::Metadata::is_file);
        parsed.age.written = metadata.and_then(|metadata| metadata.modified().ok());
        parsed.age.file = parsed.stack.input_file.clone();
        parsed.planned_in = planned_in;
        parsed.folders = made_in.into_iter().chain(self.folder.clone()).collect();
        Ok(parsed)
    }

    /// As [`Self::load`], and frees the file's bytes.
    pub fn into_stack(self, project: &Project, options: &Options) -> Result<(Stack, InputKind), Diagnostic> {
        self.load(project, options)
    }

    pub fn load(&self, project: &Project, options: &Options) -> Result<(Stack, InputKind), Diagnostic> {
        if self.kind == InputKind::Package {
            let root = package::open(project, &self.name, &self.bytes)?;
            let name = options.stack_name.as_ref().unwrap_or(&self.name).clone();
            let stack = evaluate(project, &root, name, &options.inputs, None).stack;
            return Ok((Stack { archive: Some(self.name.clone()), ..stack }, InputKind::Package));
        }
        if self.kind == InputKind::AosTemplate {
            let name = options.stack_name.as_ref().unwrap_or(&self.name).clone();
            let text = text_in(&self.name, &self.bytes)?.into_owned();
            let file = project.sources.add(self.name.clone(), FileRole::Template, text);
            return Ok((aos::evaluate(project, &file, name, &options.inputs), InputKind::AosTemplate));
        }
        let parsed = self.parse(project, options)?;
        if parsed.is_blank {
            let message = format!(
                "{} holds no plan and no resource: `show -json` writes this when it is given no plan file",
                self.name
            );
            return Err(Diagnostic::error(Code::InvalidPlanOrState, message, self.top()));
        }
        let kind = parsed.kind;
        Ok((parsed.with_template(project, options), kind))
    }

    /// One stack whose recorded values are this state's, and whose live values are those of `live`.
    pub fn load_with_live(
        self,
        live: Self,
        project: &Project,
        options: &Options,
    ) -> Result<Stack, Diagnostic> {
        let state = |file: &Self| match file.parse(project, options)? {
            parsed if parsed.kind == InputKind::State => Ok(parsed),
            _ => Err(Diagnostic::error(
                Code::UnsuitableInput,
                format!("{} is a plan, not a state", file.name),
                file.top(),
            )),
        };
        let (recorded, live) = rayon::join(|| state(&self), || state(&live));
        Ok(state_pair::pair(recorded?, live?).with_template(project, options))
    }
}

/// A plan or state, before its template is looked for.
pub(crate) struct Parsed {
    pub stack: Stack,
    pub kind: InputKind,
    pub configuration: Option<configuration::Configuration>,
    pub age: PlanAge,
    /// What ties the versions of one state together.
    pub lineage: Option<String>,
    /// A plan that shows no sign of covering only part of its stack.
    pub seems_whole: bool,
    /// It has a format version and nothing else.
    pub is_blank: bool,
    /// A reply of RFS, whose addresses only a template can complete.
    pub lacks_modules: bool,
    /// Where its template may be, the likeliest first.
    pub folders: Vec<PathBuf>,
    /// See [`Options::planned_in`].
    pub planned_in: Option<PathBuf>,
}

impl Parsed {
    pub(crate) fn name_in_logs(&self) -> &str {
        self.stack.anchor.as_ref().map_or("the input", |file| &file.path)
    }

    pub(crate) fn new(kind: InputKind) -> Self {
        let stage = if kind == InputKind::Plan { Stage::Plan } else { Stage::State };
        Self {
            stack: Stack::new(".".into(), stage),
            kind,
            configuration: None,
            age: PlanAge::default(),
            lineage: None,
            seems_whole: false,
            is_blank: false,
            lacks_modules: false,
            folders: Vec::new(),
            planned_in: None,
        }
    }

    fn with_template(self, project: &Project, options: &Options) -> Stack {
        match options.saved_replies.filter(|_| self.lacks_modules) {
            Some(format) => (format.overlay_template)(project, self, options),
            None => template::overlay_template(project, self, options),
        }
    }
}
