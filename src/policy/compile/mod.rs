//! Rego source to the instrumented form that the engine runs.
//!
//! The build script shares this folder, so it uses nothing of the crate but `RuleInfo`, `Severity` and `Stage`.

mod expressions;
mod hoist;
mod metadata;
mod rules;
mod source;
mod writer;

use std::num::{NonZeroU32, NonZeroUsize};

use regorus::unstable::{Module, Parser};
use regorus::{PolicyLengthConfig, Source};
use serde::{Deserialize, Serialize};

pub use metadata::{Metadata, Outside, Relation};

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
}

/// One Rego rule or function, in version 1 syntax, with imports spelt out and its lines where they were.
#[derive(Debug, Serialize, Deserialize)]
pub struct Item {
    pub name: String,
    pub line: u32,
    pub text: String,
    /// The paths under `data` that it may read or call.
    pub uses: Vec<String>,
    /// The keys of `input` that it reads, each with a line that does.
    pub input_keys: Vec<(String, u32)>,
}

#[derive(Debug)]
pub struct Fault {
    pub line: u32,
    pub message: String,
}

impl Fault {
    /// regorus renders its errors with a snippet. This takes the line and the sentence.
    pub fn from_rendered(text: &str) -> Self {
        let place = text.lines().find_map(|line| line.trim().strip_prefix("--> "));
        let line = place.and_then(|place| place.rsplit(':').nth(1)?.parse().ok());
        let sentence = text.rsplit_once("error: ").map_or(text, |(_, sentence)| sentence);
        Self { line: line.unwrap_or(1), message: sentence.trim().lines().next().unwrap_or("").to_owned() }
    }
}

pub fn compile(path: &str, text: &str) -> Result<Unit, Fault> {
    // Version 0 with the keywords of version 1 reads both. Only old code that uses one as a name needs them off.
    let is_modern =
        || text.lines().any(|line| line.split('#').next().is_some_and(|code| code.contains(" if ")));
    let module = parse(path, text, &KEYWORDS)
        .or_else(|fault| if is_modern() { Err(fault) } else { parse(path, text, &[]).map_err(|_| fault) })?;
    let package =
        expressions::static_path(&module.package.refr).map(|path| format!("data.{}", path.join(".")));
    let package_line = module.package.span.line;
    let package =
        package.ok_or(Fault { line: package_line, message: "name the package with plain words".into() })?;
    Ok(Unit {
        path: path.to_owned(),
        items: rules::items(&module, &package)?,
        metadata: metadata::read(text, package_line)?,
        package,
        package_line,
    })
}

fn parse(path: &str, text: &str, keywords: &[&str]) -> Result<Module, Fault> {
    let text = source::respelt(text);
    let parse = || {
        let source =
            Source::from_contents_with_limits(path.into(), text, LENGTHS.max_file_bytes, LENGTHS.max_lines)?;
        let mut parser = Parser::new(&source)?;
        parser.set_max_col(LENGTHS.max_col);
        keywords.iter().try_for_each(|keyword| parser.set_future_keyword(keyword, &None))?;
        parser.parse()
    };
    parse().map_err(|error| Fault::from_rendered(&error.to_string()))
}
