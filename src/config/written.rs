//! The configuration as it is written, and its checks.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::Deserialize;
use strum::IntoEnumIterator;
use toml::Spanned;

use super::var_files::{Expansion, expand};
use super::{Config, Configured, NamedStack, Obstacle, RuleSetting, Threshold, Waiver, parse_date};
use crate::inventory::Ignored;
use crate::model::suggest::suggestion;
use crate::model::{Assignment, Code, Diagnostic, FileRole, Level, Location, SourceFile, Sources, Str};
use crate::policy::{Require, Tier};
use crate::provider::Overrides;
use crate::rfs::is_service_address;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    fail_on: Option<Threshold>,
    strict: bool,
    baseline: Option<PathBuf>,
    policy: Vec<PathBuf>,
    data: Vec<PathBuf>,
    namespace: Vec<String>,
    no_builtin: bool,
    tier: Tier,
    require: Require,
    exclude: Vec<String>,
    allow_env: Vec<String>,
    rules: BTreeMap<Spanned<String>, RuleSetting>,
    diagnostics: BTreeMap<Spanned<String>, DiagnosticSetting>,
    drift: Drift,
    gate: Gate,
    inventory: Ignored,
    modules: Option<super::Modules>,
    stack: Vec<Stack>,
    waiver: Vec<WrittenWaiver>,
    types: Overrides,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum DiagnosticSetting {
    Off,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Drift {
    fail_on: Option<Threshold>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Gate {
    fail_on: Option<Threshold>,
    block_on: Option<Vec<Obstacle>>,
    max_deletions: Option<usize>,
    max_monthly_cost: Option<Spanned<f64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stack {
    name: Spanned<String>,
    #[serde(default)]
    path: PathBuf,
    #[serde(default)]
    var_files: Vec<String>,
    /// Any value, so that an error never repeats one.
    vars: Option<Spanned<toml::Value>>,
    workspace: Option<Str>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenWaiver {
    rule: Spanned<String>,
    address: String,
    reason: Spanned<String>,
    stack: Option<String>,
    attribute: Option<String>,
    until: Option<Spanned<toml::Value>>,
}

impl Config {
    /// `path` is absolute, and `name` is how reports spell it.
    pub fn parse(path: &Path, name: Str, text: String) -> Result<Self, Diagnostic> {
        let file = Sources::default().add(name, FileRole::Data, text);
        let reader = ConfigReader { folder: path.parent().unwrap_or(path), file: file.clone() };
        let written: Written = toml::from_str(&file.text)
            .map_err(|error| reader.error(explained(error.message()), error.span().unwrap_or_default()))?;
        let paths = |paths: &[PathBuf]| paths.iter().map(|path| reader.path(path)).collect();
        let stacks: Vec<_> =
            written.stack.iter().map(|stack| reader.stacks(stack)).collect::<Result<_, _>>()?;
        let stacks: Vec<NamedStack> = stacks.into_iter().flatten().collect();
        let mut names = FxHashSet::default();
        if let Some(stack) = stacks.iter().find(|it| it.name.is_empty() || !names.insert(&it.name)) {
            let place = Some(stack.location.clone());
            return Err(Diagnostic::error(
                Code::InvalidConfiguration,
                "each stack needs a name of its own",
                place,
            ));
        }
        Ok(Self {
            path: path.to_owned(),
            strict: written.strict,
            baseline: written.baseline.map(|path| reader.path(&path)),
            policy: paths(&written.policy),
            data: paths(&written.data),
            namespace: written.namespace,
            no_builtin: written.no_builtin,
            tier: written.tier,
            require: written.require,
            exclude: written.exclude,
            allow_env: written.allow_env,
            max_deletions: written.gate.max_deletions,
            max_monthly_cost: written.gate.max_monthly_cost.map(|it| reader.amount(it)).transpose()?,
            gate_blocks_on: written.gate.block_on.map(Obstacle::completed),
            stack_positions: stacks.iter().enumerate().map(|(at, stack)| (stack.name.clone(), at)).collect(),
            stacks,
            waivers: written.waiver.into_iter().map(|it| reader.waiver(it)).collect::<Result<_, _>>()?,
            silenced: written
                .diagnostics
                .keys()
                .map(|name| reader.warning_code(name))
                .collect::<Result<_, _>>()?,
            types: written.types,
            inventory: written.inventory,
            modules: written.modules,
            rules: written.rules.into_iter().map(|(id, it)| reader.rule(id, it)).collect::<Result<_, _>>()?,
            fail_on: written.fail_on,
            drift_fail_on: written.drift.fail_on,
            gate_fail_on: written.gate.fail_on,
        })
    }
}

/// Serde says "unknown field `a`, expected one of `b`, `c`".
fn explained(message: &str) -> String {
    // It also says `invalid type: string "a", expected ...`, and the string may be a variable's secret value.
    if let Some(((start, _), (_, end))) =
        message.split_once(": string \"").zip(message.rsplit_once("\", expected"))
    {
        return format!("{start}: string, expected{end}");
    }
    let mut quoted = message.split('`').skip(1).step_by(2);
    let is_unknown = message.starts_with("unknown field") || message.starts_with("unknown variant");
    let Some(wrong) = quoted.next().filter(|_| is_unknown) else { return message.to_owned() };
    let what = if message.starts_with("unknown field") { "key" } else { "value" };
    match suggestion(wrong, quoted.clone()) {
        none if none.is_empty() => {
            format!("unknown {what} `{wrong}`; the choices are {}", quoted.collect::<Vec<_>>().join(", "))
        }
        some => format!("unknown {what} `{wrong}`{some}"),
    }
}

struct ConfigReader<'a> {
    folder: &'a Path,
    file: Arc<SourceFile>,
}

impl ConfigReader<'_> {
    fn place(&self, span: Range<usize>) -> Location {
        Location::line(self.file.path.clone(), self.file.line_of(span.start))
    }

    fn error(&self, message: impl Into<String>, span: Range<usize>) -> Diagnostic {
        Diagnostic::error(Code::InvalidConfiguration, message, Some(self.place(span)))
    }

    fn path(&self, path: &Path) -> PathBuf {
        if is_service_address(path) { path.to_owned() } else { path_clean::clean(self.folder.join(path)) }
    }

    fn amount(&self, written: Spanned<f64>) -> Result<f64, Diagnostic> {
        let amount = Some(*written.get_ref()).filter(|amount| *amount >= 0.0);
        amount.ok_or_else(|| self.error("the amount must be zero or more", written.span()))
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        let path = self.path(path);
        path.canonicalize().unwrap_or(path)
    }

    fn rule(
        &self,
        id: Spanned<String>,
        setting: RuleSetting,
    ) -> Result<(String, (RuleSetting, Location)), Diagnostic> {
        if id.get_ref().contains('*') {
            return Err(self.error("[rules] takes whole ids, not patterns", id.span()));
        }
        let place = self.place(id.span());
        Ok((id.into_inner(), (setting, place)))
    }

    fn warning_code(&self, written: &Spanned<String>) -> Result<Code, Diagnostic> {
        let name = written.get_ref();
        let message = match name.parse::<Code>() {
            Ok(code) if code.occurs_as(Level::Warning) => return Ok(code),
            Ok(code) => format!("`{code}` is an error, and only a warning can be turned off"),
            Err(_) => {
                format!("unknown diagnostic code `{name}`{}", suggestion(name, Code::iter().map(Code::name)))
            }
        };
        Err(self.error(message, written.span()))
    }

    /// One, or one for each match if a variables file has a `*`.
    fn stacks(&self, stack: &Stack) -> Result<Vec<NamedStack>, Diagnostic> {
        let name = stack.name.get_ref();
        let expansions =
            expand(self.folder, &stack.var_files).map_err(|fault| self.error(fault, stack.name.span()))?;
        let named = |Expansion { matched, files }| {
            self.stack(stack, matched.map_or_else(|| name.clone(), |it| format!("{name}@{it}")), &files)
        };
        expansions.into_iter().map(named).collect()
    }

    fn stack(&self, stack: &Stack, name: String, files: &[PathBuf]) -> Result<NamedStack, Diagnostic> {
        let mut assignments: Vec<Assignment> =
            files.iter().map(|file| Assignment::File(self.real_path(file))).collect();
        if let Some(vars) = &stack.vars {
            let table = vars.get_ref().as_table();
            let table = table.ok_or_else(|| self.error("`vars` must be a table", vars.span()))?;
            let assignment =
                |(name, value): (&String, _)| Assignment::Text { name: name.clone(), text: as_flag(value) };
            assignments.extend(table.iter().map(assignment));
        }
        Ok(NamedStack {
            location: self.place(stack.name.span()),
            name: name.into(),
            directory: self.real_path(&stack.path),
            assignments,
            workspace: stack.workspace.clone(),
        })
    }

    fn waiver(&self, written: WrittenWaiver) -> Result<Configured, Diagnostic> {
        if written.reason.get_ref().trim().is_empty() {
            return Err(self.error("a waiver needs a reason", written.reason.span()));
        }
        let until = written.until.map(|until| {
            let date = parse_date(&as_flag(until.get_ref()));
            date.ok_or_else(|| self.error("`until` must be a date, such as 2027-06-30", until.span()))
        });
        let place = self.place(written.rule.span());
        let key = written.rule.span().start;
        let waiver = Waiver {
            until: until.transpose()?,
            attribute: written.attribute,
            ..Waiver::new(written.rule.into_inner(), written.reason.into_inner(), place, key)
        };
        Ok(Configured { waiver, address: written.address, stack: written.stack })
    }
}

/// A value as `--var` would spell it.
fn as_flag(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Datetime(date) => date.to_string(),
        _ => serde_json::to_string(value).unwrap_or_default().replace("${", "$${").replace("%{", "%%{"),
    }
}
