//! Times whole processes.

use std::fmt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

const LEAST_RUNS: usize = 3;
const MAX_RUNS: usize = 21;
/// A quick command is run more often, until this much time has gone.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub seconds: f64,
    /// Peak resident memory.
    pub megabytes: f64,
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0} ms, {:.0} MB", self.seconds * 1000.0, self.megabytes)
    }
}

/// The median cost of each command in its folder, after one run that fills the file cache.
pub(crate) fn compare(commands: [(&Path, &[&str]); 2]) -> Result<[Cost; 2]> {
    let [first, second] = commands.map(|(folder, command)| median(folder, command));
    Ok([first?, second?])
}

/// It is silent, and does not see the user's cache of modules.
pub(crate) fn command(program: &str, folder: &Path) -> Command {
    let mut process = Command::new(program);
    process.current_dir(folder).env("DRIFTGATE_CACHE_DIR", folder.with_extension("cache"));
    process.stdout(Stdio::null()).stderr(Stdio::null());
    process
}

pub(crate) fn median(folder: &Path, command: &[&str]) -> Result<Cost> {
    once(folder, command)?;
    let (mut costs, start) = (Vec::new(), Instant::now());
    while costs.len() < LEAST_RUNS || (costs.len() < MAX_RUNS && start.elapsed() < PATIENCE) {
        costs.push(once(folder, command)?);
    }
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(costs[costs.len() / 2])
}

fn once(folder: &Path, command: &[&str]) -> Result<Cost> {
    let start = Instant::now();
    let mut process = self::command(command[0], folder);
    process.args(&command[1..]);
    let usage = process.spawn().with_context(|| format!("cannot run {}", command[0]))?.wait4()?;
    // A run that gave up would look fast.
    ensure!(
        matches!(usage.status.code(), Some(0 | 1)),
        "{command:?} in {} ended with {}",
        folder.display(),
        usage.status
    );
    Ok(Cost { seconds: start.elapsed().as_secs_f64(), megabytes: usage.rusage.maxrss as f64 / 1e6 })
}
