//! Rego source to the instrumented form that the engine runs.

mod builtins;
mod calls;
mod expressions;
mod facts;
mod hoist;
mod item;
mod metadata;
mod order;
mod patterns;
mod references;
mod rule;
mod rules;
mod source;
mod stage;
mod statements;
mod syntax;
mod writer;

use std::collections::{BTreeMap, BTreeSet};
use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::Arc;

use regorus::unstable::{Module, Parser};
use regorus::{PolicyLengthConfig, Source};
use serde::{Deserialize, Serialize};

use facts::{Fact, Signatures};
pub use metadata::{Metadata, Names, Outside, Relation};
pub use rule::{RuleInfo, Severity};
use source::Respelt;
pub use stage::Stage;

/// Instrumenting makes lines longer, and data written in Rego can be large.
pub const LENGTHS: PolicyLengthConfig = PolicyLengthConfig {
    max_col: NonZeroU32::MAX,
    max_file_bytes: NonZeroUsize::MAX,
    max_lines: NonZeroUsize::MAX,
};

const KEYWORDS: [&str; 4] = ["contains", "every", "if", "in"];

/// One file.
#[derive(Debug, Serialize, Deserialize)]
pub struct Unit {
    pub path: String,
    /// Such as `data.acme.bucket`.
    pub package: String,
    pub package_line: u32,
    pub items: Vec<Item>,
    /// Present for a rule that judges resources.
    #[serde(skip)]
    pub metadata: Option<Metadata>,
    /// The names of that rule's relations. They stay when the catalogue takes its metadata.
    #[serde(skip)]
    pub relations: Option<Vec<String>>,
    #[serde(skip)]
    pub imports: Vec<String>,
    #[serde(skip)]
    module: Option<Box<Module>>,
}

/// One Rego rule or function, in version 1 syntax, with imports spelt out and its lines where they were.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Item {
    pub name: String,
    /// The name and the constant steps after it, such as `limits.disk`.
    pub head: String,
    /// `None` unless it is a function.
    pub arity: Option<usize>,
    fact: Fact,
    pub line: u32,
    pub text: String,
    /// The paths under `data` that it may read or call.
    pub uses: Vec<String>,
    /// The keys of `input` that it reads, each with a line that does.
    pub input_keys: Vec<(String, u32)>,
    pub form: Form,
    #[serde(skip)]
    pub mentions: Mentions,
}

/// How an item is built, taken from its syntax tree.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Form {
    pub is_default: bool,
    /// It collects a set or an object, which lacks a member where a condition fails.
    pub is_partial: bool,
    /// It has a value even where a condition fails: a default, an `else` or a comprehension.
    pub has_fallback: bool,
    /// It uses `input` with no name after it, which may lead anywhere.
    pub reads_whole_input: bool,
}

/// What an item says, with the line of each thing that may be a mistake.
#[derive(Debug, Default)]
pub struct Mentions {
    /// Under `data`.
    pub paths: Vec<(String, u32)>,
    /// The first two steps into `input`.
    pub input: Vec<(String, Option<String>, u32)>,
    /// It has a `with input`.
    pub replaces_input: bool,
    /// Variables that are read and never get a value.
    pub unbound: Vec<(String, u32)>,
    /// Regular expressions.
    pub patterns: Vec<(Arc<str>, u32)>,
    pub bad_calls: Vec<Call>,
    /// Every string that is written in it.
    pub strings: Vec<Arc<str>>,
}

#[derive(Debug)]
pub struct Call {
    pub name: String,
    pub given: usize,
    /// `None` if there is no such function.
    pub arity: Option<usize>,
    pub line: u32,
}

#[derive(Debug)]
pub struct CompileError {
    pub line: u32,
    pub message: String,
}

impl CompileError {
    /// regorus renders its errors with a snippet. This takes the line and the sentence.
    pub fn from_rendered(text: &str) -> Self {
        let place = text.lines().find_map(|line| line.trim().strip_prefix("--> "));
        let line = place.and_then(|place| place.rsplit(':').nth(1)?.parse().ok());
        let sentence = text.rsplit_once("error: ").map_or(text, |(_, sentence)| sentence);
        let sentence = sentence.trim().lines().next().unwrap_or("");
        // Some go on to show values, which may be secrets.
        let message = match sentence.split(" (path ").next().unwrap_or("") {
            _ if text.contains("error: value for key `") => "an object gets two values for one key",
            _ if text.contains("error: value for rule") => "a rule gets two values",
            own => own.split(". Got `").next().unwrap_or(""),
        };
        Self { line: line.unwrap_or(1), message: message.to_owned() }
    }
}

/// The unit is fit to run once it has been through [`connect`].
pub fn compile(path: &str, text: &str) -> Result<Unit, CompileError> {
    // Version 0 with the keywords of version 1 reads both. Only old code that uses one as a name needs them off.
    let Respelt { text: code, has_if } = source::respelt(text);
    let module = parse(path, &code, &KEYWORDS)
        .or_else(|fault| if has_if { Err(fault) } else { parse(path, &code, &[]).map_err(|_| fault) })?;
    let package = syntax::static_path(&module.package.refr).map(|path| format!("data.{}", path.join(".")));
    let package_line = module.package.span.line;
    let package = package
        .ok_or(CompileError { line: package_line, message: "name the package with plain words".into() })?;
    let mut signatures = Signatures::default();
    module.policy.iter().for_each(|rule| signatures.add(&package, &rules::outline(rule)));
    let metadata = metadata::read(text, package_line)?;
    Ok(Unit {
        path: path.to_owned(),
        items: rules::items(&module, &package, &signatures)?,
        relations: metadata.as_ref().map(|metadata| metadata.related.keys().cloned().collect()),
        metadata,
        imports: module
            .imports
            .iter()
            .filter_map(|import| Some(syntax::static_path(&import.refr)?.join(".")))
            .collect(),
        module: Some(Box::new(module)),
        package,
        package_line,
    })
}

/// Writes each unit again, now that it is known what the others and those `loaded` define.
/// `library` gives the units that a path leads to.
pub fn connect<'a>(
    units: impl IntoIterator<Item = &'a mut Unit>,
    loaded: &[Arc<Unit>],
    library: fn(&str) -> Vec<&'static Unit>,
) {
    let units: Vec<&mut Unit> = units.into_iter().collect();
    let own = || units.iter().map(|unit| &**unit).chain(loaded.iter().map(|unit| &**unit));
    let packages: BTreeSet<&str> = own().map(|unit| unit.package.as_str()).collect();
    let items = units.iter().flat_map(|unit| &unit.items);
    let uses: BTreeSet<&String> = items
        .flat_map(|item| item.uses.iter().chain(item.mentions.bad_calls.iter().map(|call| &call.name)))
        .collect();
    let outside =
        uses.into_iter().flat_map(|path| library(path)).filter(|unit| !packages.contains(&*unit.package));
    let outside: BTreeMap<&str, &Unit> = outside.map(|unit| (unit.path.as_str(), unit)).collect();
    let mut signatures = Signatures::default();
    for unit in own().chain(outside.values().copied()) {
        unit.items.iter().for_each(|item| signatures.add(&unit.package, item));
    }
    for unit in units {
        // `compile` has reported whatever could be wrong.
        if let Some(Ok(items)) =
            unit.module.as_ref().map(|module| rules::items(module, &unit.package, &signatures))
        {
            unit.items = items;
        }
    }
}

/// Whether one dotted path leads to or into the other.
pub fn overlaps(a: &str, b: &str) -> bool {
    let leads = |short: &str, long: &str| {
        long.strip_prefix(short).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    leads(a, b) || leads(b, a)
}

fn parse(path: &str, text: &str, keywords: &[&str]) -> Result<Module, CompileError> {
    let parse = || {
        let source = Source::from_contents_with_limits(
            path.into(),
            text.into(),
            LENGTHS.max_file_bytes,
            LENGTHS.max_lines,
        )?;
        let mut parser = Parser::new(&source)?;
        parser.set_max_col(LENGTHS.max_col);
        keywords.iter().try_for_each(|keyword| parser.set_future_keyword(keyword, &None))?;
        parser.parse()
    };
    parse().map_err(|error| CompileError::from_rendered(&error.to_string()))
}
