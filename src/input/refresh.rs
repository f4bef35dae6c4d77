//! Goes and looks: plans a root module, without writing or locking its state.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::child::PrivateFolder;
use super::template::selected_workspace;
use super::tool::{self, Failure, Tool};
use super::{InputFile, Options};
use crate::model::{Location, Problem, Stack};
use crate::template::Project;

const READ_ONLY: [&str; 3] = ["-input=false", "-lock=false", "-no-color"];
/// How the two programs say that `init` has not been run, or not to the end.
const NEEDS_INIT: [&str; 5] = [
    "Backend initialization required",
    "Inconsistent dependency lock file",
    "Module not installed",
    "Required plugins are not installed",
    "Missing required provider",
];
const DEFAULT_WORKSPACE: &str = "default";

pub struct RefreshSettings {
    /// For all the programs that one stack needs, together.
    pub time_limit: Duration,
    /// By default, the one that each root has selected.
    pub workspace: Option<String>,
}

#[derive(Default)]
pub struct Refreshed {
    /// `None` if it could not be planned, or its workspace does not exist.
    pub stack: Option<Stack>,
    /// What a program said is in it, so it needs scrubbing.
    pub failure: Option<Problem>,
}

/// `options` name the stack, and hold only the variables that `root` declares.
pub fn refresh(
    project: &Project,
    root: &Path,
    mut options: Options,
    settings: &RefreshSettings,
) -> Refreshed {
    let name = options.stack_name.clone().unwrap_or_else(|| project.relative(root));
    let error = |message: String, location| Problem::error(format!("stack {name}: {message}"), location);
    let reported = |failure: Failure| {
        let place = failure.complaint().and_then(|complaint| complaint.place.as_ref());
        let location = place.and_then(|(file, line)| {
            Some(Location::line(project.relative(&root.join(file).canonicalize().ok()?), *line))
        });
        error(failure.to_string(), location)
    };
    let data_directory = root.join(&options.inputs.data_directory);
    let selected = || selected_workspace(&data_directory);
    let workspace = settings.workspace.clone().or_else(selected).filter(|name| !name.is_empty());
    options.inputs.workspace = workspace.as_deref().unwrap_or(DEFAULT_WORKSPACE).into();
    options.names_workspace = true;
    options.template = Some(root.to_owned());
    let attempt = || {
        let programs = tool::find(options.tool.as_deref(), root).map_err(|reason| error(reason, None))?;
        let Some(program) = programs.first() else { return Ok(Refreshed::default()) };
        let folder = PrivateFolder::new()
            .map_err(|cause| error(format!("cannot make a temporary folder: {cause}"), None))?;
        let mut tool = Tool {
            program,
            root,
            folder: &folder,
            assignments: &options.inputs.assignments,
            workspace: workspace.as_deref(),
            deadline: Instant::now().checked_add(settings.time_limit),
        };
        let Some(Planned { json, failure }) = look(&mut tool, data_directory.is_dir()).map_err(reported)?
        else {
            return Ok(Refreshed::default());
        };
        drop(folder);
        let failure = failure.map(reported).map(|mut problem| {
            problem.message += "; its drift comes from a refresh-only plan";
            problem
        });
        let file = InputFile { name: "its plan".into(), folder: None, bytes: json };
        let (stack, _) = file.load(project, &options).map_err(|problem| error(problem.message, None))?;
        Ok(Refreshed { stack: Some(stack), failure })
    };
    attempt().unwrap_or_else(|problem| Refreshed { stack: None, failure: Some(problem) })
}

struct Planned {
    json: Vec<u8>,
    /// Why a refresh-only plan had to do.
    failure: Option<Failure>,
}

fn look(tool: &mut Tool<'_>, is_initialised: bool) -> Result<Option<Planned>, Failure> {
    if is_initialised {
        match plan(tool) {
            Err(failure) if needs_init(&failure) => {}
            done => return done,
        }
    }
    init(tool)?;
    plan(tool)
}

fn needs_init(failure: &Failure) -> bool {
    let says = |opening| failure.complaint().is_some_and(|complaint| complaint.headline.starts_with(opening));
    NEEDS_INIT.into_iter().any(says)
}

/// With no input and no flag that asks for it, `init` fails where it would have to move state.
fn init(tool: &mut Tool<'_>) -> Result<(), Failure> {
    // The plugin cache is not safe for two at once.
    static CACHE: Mutex<()> = Mutex::new(());
    let start = Instant::now();
    let _turn =
        std::env::var_os("TF_PLUGIN_CACHE_DIR").map(|_| CACHE.lock().unwrap_or_else(PoisonError::into_inner));
    tool.deadline = tool.deadline.and_then(|deadline| deadline.checked_add(start.elapsed()));
    // In a workspace that does not exist, `init` would write an empty state.
    Tool { workspace: tool.workspace.and(Some(DEFAULT_WORKSPACE)), ..*tool }.run("init", &READ_ONLY).map(drop)
}

fn plan(tool: &Tool<'_>) -> Result<Option<Planned>, Failure> {
    // Planning in a workspace that does not exist would create it.
    if let Some(workspace) = tool.workspace.filter(|name| *name != DEFAULT_WORKSPACE) {
        let listed = tool.run("workspace list", &["-no-color"])?;
        if !String::from_utf8_lossy(&listed)
            .lines()
            .any(|line| line.trim_start_matches('*').trim() == workspace)
        {
            return Ok(None);
        }
    }
    let out = format!("-out={}", tool.plan_file().display());
    let plan = |mode: &[&str]| tool.run("plan", &[&READ_ONLY[..], mode, &[&out]].concat());
    let failure = match plan(&[]) {
        Ok(_) => None,
        Err(failure) if failure.complaint().is_none() || needs_init(&failure) => return Err(failure),
        // The plan that a failure leaves has only the resources that were reached before it.
        Err(failure) if plan(&["-refresh-only"]).is_err() => return Err(failure),
        Err(failure) => Some(failure),
    };
    Ok(Some(Planned { json: tool.show_plan()?, failure }))
}
