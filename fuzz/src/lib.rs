//! What the targets share. An input holds one or more files, parted by form feeds.

mod mutate;

use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, Once};
use std::{fs, io};

use driftgate::config::{Config, Obstacle};
use driftgate::input::InputFile;
use driftgate::model::{FileRole, Job, Results, Severity, Stack};
use driftgate::redact::Secrets;
use driftgate::report::{Format, Report, Terminal, inspection};
use driftgate::run::{DriftInput, Session, Settings, StackSettings, Threads};
use driftgate::template::{Project, evaluate};
use driftgate::verdict::{Criteria, decide};
pub use mutate::mutate_json;
use strum::VariantNames;

const SEPARATOR: u8 = b'\x0c';

/// Kept between inputs, since rules are compiled on first use.
static SESSION: LazyLock<Mutex<Session>> = LazyLock::new(|| Mutex::new(session(Settings::default())));

fn session(settings: Settings) -> Session {
    static POOL: Once = Once::new();
    POOL.call_once(|| {
        rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap()
    });
    // A binary plan must not start a program.
    let stack = StackSettings { tool: Some("/nonexistent".into()), ..StackSettings::default() };
    Session::new(Settings { stack, threads: Threads::Current, ..settings }).unwrap()
}

/// Stacks are freed in the background.
fn free_stacks() {
    while rayon::yield_now() == Some(rayon::Yield::Executed) {}
}

/// The input's files on disk, for a job that needs a session of its own.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with<const N: usize>(names: [&str; N], input: &[u8]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(Config::FILE_NAME), "").unwrap();
        write_in(folder.path(), names, input);
        Self(folder)
    }

    pub fn session(&self, settings: Settings) -> Session {
        free_stacks();
        session(Settings { working_directory: self.0.path().into(), ..settings })
    }
}

/// Runs a job in a project of its own, and writes its results in every format.
pub fn run(job: Job, work: impl FnOnce(&mut Session) -> Results) {
    let folder = tempfile::tempdir().unwrap();
    let mut session = SESSION.lock().unwrap();
    session.project = Project::new(folder.path().canonicalize().unwrap());
    (session.config, session.waivers) = Default::default();
    let mut results = work(&mut session);
    results.problems.extend(session.waivers.expired(session.context()));
    let usage = session.waivers.usage(session.context(), job, &results.searched, ".");
    let criteria = Criteria {
        job,
        threshold: Some(Severity::Low),
        strict: true,
        accepted: Vec::new(),
        obstacles: Obstacle::USUAL.into(),
        baseline: Default::default(),
        silenced: Default::default(),
    };
    let verdict = decide(&mut results, &criteria, usage);
    let report = Report { job, verdict, results: &results, options: Default::default(), stand_in: &|| None };
    for format in Format::VARIANTS {
        report.write(format.parse().unwrap(), Terminal::default(), &mut io::sink()).unwrap();
    }
    free_stacks();
}

/// Writes the input's files into the project. The last takes all that is left.
pub fn write<const N: usize>(session: &Session, names: [&str; N], input: &[u8]) -> [PathBuf; N] {
    write_in(&session.project.root, names, input)
}

fn write_in<const N: usize>(folder: &Path, names: [&str; N], input: &[u8]) -> [PathBuf; N] {
    let paths = names.map(|name| folder.join(name));
    for (path, content) in paths.iter().zip(input.splitn(N, |byte| *byte == SEPARATOR)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    paths
}

/// Evaluates the input's files as a root module in memory.
pub fn scan_module(session: &Session, names: &[&str], input: &[u8]) -> Results {
    let contents = input.split(|byte| *byte == SEPARATOR).map(Vec::from);
    let mount =
        session.project.fs.mount("root".into(), names.iter().map(PathBuf::from).zip(contents).collect());
    let module = session.project.module(&mount.base, FileRole::Template);
    inspect_and_scan(
        session,
        evaluate(&session.project, &module, "root".into(), &session.options.inputs, None).stack,
    )
}

pub fn scan_file(session: &Session, path: &Path) -> Results {
    let loaded = InputFile::read(&session.project, path)
        .and_then(|file| file.load(&session.project, &session.options));
    loaded.map_or_else(Results::from, |(stack, _)| inspect_and_scan(session, stack))
}

/// Both include drift, and the gate refuses a refresh-only plan.
pub fn gate_or_drift(session: &Session, plan: PathBuf) -> Results {
    let results = session.gate(&plan);
    if results.stacks > 0 {
        results
    } else {
        session.explain_drift(session.read_for_drift(&[DriftInput::Plan(plan)]))
    }
}

fn inspect_and_scan(session: &Session, stack: Stack) -> Results {
    inspection::write(&stack, &stack.problems, Some(&Secrets::of(&stack)), &mut io::sink()).unwrap();
    session.scan_stack(stack)
}
