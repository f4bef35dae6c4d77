//! Runs a program on regorus's interpreter.

use std::sync::{Mutex, PoisonError};

use driftgate_compiler::{CompileError, LENGTHS};
use regorus::{Engine, Value as Rego};
use rustc_hash::FxHashMap;

use super::flatten::{self, Flat, flatten};
use super::host;
use super::program::Program;
use crate::model::{Code, Diagnostic, Location};
use crate::process::memory::allow_memory_for;

impl Program<'_> {
    /// An interpreter with the program loaded and analysed.
    pub(crate) fn engine(&self, data: &Rego) -> Result<Engine, Diagnostic> {
        interpreter(self.sources(), data)
    }
}

/// `files` holds paths and their text.
fn interpreter(files: impl IntoIterator<Item = (String, String)>, data: &Rego) -> Result<Engine, Diagnostic> {
    allow_memory_for(0);
    let mut engine = Engine::new();
    engine.set_policy_length_config(LENGTHS);
    // As in OPA, a built-in function that is given the wrong type is undefined.
    engine.set_strict_builtin_errors(false);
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

/// An error of regorus, at its place in the author's file.
pub(crate) fn problem(context: &str, error: &anyhow::Error) -> Diagnostic {
    let rendered = error.to_string();
    let parsed = CompileError::from_rendered(&rendered);
    let place = rendered.lines().find_map(|line| line.trim().strip_prefix("--> "));
    let location = place
        .and_then(|place| place.rsplitn(3, ':').nth(2))
        .filter(|path| !path.is_empty())
        .map(|path| Location::line(path.into(), parsed.line as usize));
    // One message goes on to list the values, which may be secrets.
    let sentence = parsed.message.split(" Set(").next().unwrap_or("");
    // regorus loses its own state on the way out of such a function, and reports that.
    let is_conflict =
        ["no statement loop scope to restore", "no active scope"].iter().any(|it| sentence.ends_with(it));
    let sentence =
        if is_conflict { "a function gives several values for the same arguments" } else { sentence };
    Diagnostic::error(Code::PolicyFailed, format!("{context}: {sentence}"), location)
}

/// Interpreters for one program, one for each thread that runs it at the same time.
pub(crate) struct Pool {
    prototype: Engine,
    idle: Mutex<Vec<Engine>>,
    /// Empty unless the program was flattened.
    names: FxHashMap<String, String>,
}

impl Pool {
    pub(crate) fn new(program: &Program<'_>, data: &Rego) -> Result<Self, Diagnostic> {
        Ok(Self { prototype: program.engine(data)?, idle: Mutex::default(), names: FxHashMap::default() })
    }

    pub(crate) fn of_builtin_rules(program: &Program<'_>, data: &Rego) -> Result<Self, Diagnostic> {
        let Flat { source, names } = flatten(program);
        let prototype = interpreter([(String::new(), source)], data)?;
        Ok(Self { prototype, idle: Mutex::default(), names })
    }

    /// The path to evaluate for a package's `deny`.
    pub(crate) fn entry(&self, package: &str) -> String {
        let path = format!("{package}.deny");
        self.names.get(&path).map_or(path, |name| format!("data.{}.{name}", flatten::PACKAGE))
    }

    pub(crate) fn with<T>(&self, work: impl FnOnce(&mut Engine) -> T) -> T {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let engine = idle().pop();
        let mut engine = engine.unwrap_or_else(|| self.prototype.clone());
        let result = work(&mut engine);
        idle().push(engine);
        result
    }
}
