//! Links what some rules reach into a program, and runs it on regorus's interpreter.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use regorus::utils::limits::ExecutionTimerConfig;
use regorus::{Engine, Value as Rego};
use rustc_hash::FxHashMap;

use super::catalogue::library_units;
use super::compile::{CompileError, Item, LENGTHS, Unit};
use super::flatten::{self, Flat, flatten};
use super::host;
use crate::model::{Code, Diagnostic, Location, limits, read};

/// Whether one dotted path leads to or into the other.
pub fn overlaps(a: &str, b: &str) -> bool {
    let leads = |short: &str, long: &str| {
        long.strip_prefix(short).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    leads(a, b) || leads(b, a)
}

/// Raises the limit on the process's memory, for input that was not read as such but evaluated.
pub fn allow_memory_for(bytes: u64) {
    static EVALUATED: Mutex<u64> = Mutex::new(0);
    let mut evaluated = EVALUATED.lock().unwrap_or_else(PoisonError::into_inner);
    *evaluated = evaluated.saturating_add(bytes);
    let input = evaluated.saturating_add(read::bytes_so_far());
    regorus::set_global_memory_limit(Some(
        input.saturating_mul(limits::MEMORY_PER_INPUT_BYTE).saturating_add(limits::MEMORY_BYTES),
    ));
}

/// Only the items that the roots can reach: preparing an interpreter costs by the line.
pub struct Program<'a> {
    /// By path, each with the positions of its items.
    files: BTreeMap<&'a str, (&'a Unit, BTreeSet<usize>)>,
}

impl<'a> Program<'a> {
    /// A package among `units` hides the library's of the same name.
    pub fn link(units: impl IntoIterator<Item = &'a Arc<Unit>>, roots: &'a [String]) -> Self {
        let units: Vec<&Unit> = units.into_iter().map(|unit| &**unit).collect();
        let mut files: BTreeMap<&str, (&Unit, BTreeSet<usize>)> = BTreeMap::new();
        let mut pending: Vec<&str> = roots.iter().map(String::as_str).collect();
        let mut seen: BTreeSet<&str> = pending.iter().copied().collect();
        while let Some(path) = pending.pop() {
            let library =
                library_units(path).filter(|unit| units.iter().all(|own| own.package != unit.package));
            let library: Vec<&'a Unit> = library.collect();
            for unit in units.iter().copied().filter(|unit| overlaps(&unit.package, path)).chain(library) {
                let name = path.get(unit.package.len() + 1..).and_then(|rest| rest.split('.').next());
                for (at, item) in unit
                    .items
                    .iter()
                    .enumerate()
                    .filter(|(_, item)| name.is_none_or(|name| name == item.name))
                {
                    files.entry(&unit.path).or_insert_with(|| (unit, BTreeSet::new())).1.insert(at);
                    pending.extend(item.uses.iter().map(String::as_str).filter(|used| seen.insert(used)));
                }
            }
        }
        Self { files }
    }

    pub fn items(&self) -> impl Iterator<Item = (&'a Unit, &'a Item)> {
        self.files.values().flat_map(|(unit, positions)| positions.iter().map(|at| (*unit, &unit.items[*at])))
    }

    /// An interpreter with the program loaded and analysed.
    pub fn engine(&self, data: &Rego, seconds: u64) -> Result<Engine, Diagnostic> {
        interpreter(
            self.files.values().map(|(unit, positions)| (unit.path.clone(), source(unit, positions))),
            data,
            seconds,
        )
    }
}

/// `files` holds paths and their text.
fn interpreter(
    files: impl IntoIterator<Item = (String, String)>,
    data: &Rego,
    seconds: u64,
) -> Result<Engine, Diagnostic> {
    allow_memory_for(0);
    let mut engine = Engine::new();
    engine.set_policy_length_config(LENGTHS);
    // As in OPA, a built-in function that is given the wrong type is undefined.
    engine.set_strict_builtin_errors(false);
    let check_interval = NonZeroU32::MIN.saturating_add(1023);
    engine.set_execution_timer_config(ExecutionTimerConfig {
        limit: Duration::from_secs(seconds),
        check_interval,
    });
    let load = || {
        host::install(&mut engine)?;
        engine.add_data(data.clone())?;
        engine.add_policy("".into(), "package __host\nready := true".into())?;
        for (path, text) in files {
            engine.add_policy(path, text)?;
        }
        engine.eval_rule("data.__host.ready".into())
    };
    load().map_err(|error| problem("the policy cannot be loaded", &error))?;
    Ok(engine)
}

fn source(unit: &Unit, positions: &BTreeSet<usize>) -> String {
    let (mut text, mut line) = (format!("package {}", &unit.package["data.".len()..]), 1);
    for item in positions.iter().map(|at| &unit.items[*at]) {
        let breaks = (item.line as usize).saturating_sub(line).max(1);
        text.extend(std::iter::repeat_n('\n', breaks));
        text.push_str(&item.text);
        line += breaks + item.text.matches('\n').count();
    }
    text
}

/// An error of regorus, at its place in the author's file.
pub fn problem(context: &str, error: &anyhow::Error) -> Diagnostic {
    let rendered = error.to_string();
    let fault = CompileError::from_rendered(&rendered);
    let place = rendered.lines().find_map(|line| line.trim().strip_prefix("--> "));
    let location = place
        .and_then(|place| place.rsplitn(3, ':').nth(2))
        .filter(|path| !path.is_empty())
        .map(|path| Location::line(path.into(), fault.line as usize));
    // One message goes on to list the values, which may be secrets.
    let sentence = fault.message.split(" Set(").next().unwrap_or("");
    Diagnostic::error(Code::PolicyFailed, format!("{context}: {sentence}"), location)
}

/// Whether a run that began at `started` ended at its limit of time or memory.
pub fn met_limit(error: &anyhow::Error, started: Instant, seconds: u64) -> bool {
    // regorus turns a limit that is met inside a function into plain text.
    error.downcast_ref::<regorus::LimitError>().is_some() || started.elapsed().as_secs() >= seconds
}

/// Interpreters for one program, one for each thread that runs it at the same time.
pub struct Pool {
    prototype: Engine,
    idle: Mutex<Vec<Engine>>,
    /// Empty unless the program was flattened.
    names: FxHashMap<String, String>,
}

impl Pool {
    pub fn new(program: &Program<'_>, data: &Rego, seconds: u64) -> Result<Self, Diagnostic> {
        Ok(Self {
            prototype: program.engine(data, seconds)?,
            idle: Mutex::default(),
            names: FxHashMap::default(),
        })
    }

    pub fn of_builtin_rules(program: &Program<'_>) -> Result<Self, Diagnostic> {
        let Flat { source, names } = flatten(program);
        let prototype = interpreter([(String::new(), source)], &Rego::new_object(), limits::RULE_SECONDS)?;
        Ok(Self { prototype, idle: Mutex::default(), names })
    }

    /// The path to evaluate for a package's `deny`.
    pub fn entry(&self, package: &str) -> String {
        let path = format!("{package}.deny");
        self.names.get(&path).map_or(path, |name| format!("data.{}.{name}", flatten::PACKAGE))
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> T {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let engine = idle().pop();
        let mut engine = engine.unwrap_or_else(|| self.prototype.clone());
        let result = work(&mut engine);
        idle().push(engine);
        result
    }
}
