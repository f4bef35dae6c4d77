//! Which packages are whole-document policies, and what each of them reads.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use driftgate_compiler::{Item, Unit, overlaps};
use regorus::Value as Rego;
use rustc_hash::FxHashSet;

use super::data::merge;
use super::files::{line_in, problem_in};
use super::hosted::{Frame, plan_key_below};
use crate::model::{Code, Diagnostic, Location, RuleInfo, Severity};
use crate::rego::{Pool, Program};

const HOOK: &str = "hook_result";
const QUERY: &str = "rule";
const EXCEPTION: &str = "exception";

pub(crate) type Prepared = Arc<Pool>;

/// One package.
pub(crate) struct Policy {
    /// Such as `data.main`.
    pub(super) package: String,
    pub rules: Vec<DocumentRule>,
    pub(super) reads: Reads,
    pub(super) frame: Frame,
    /// The package that its file names, if it was given one of its own.
    written_package: Option<String>,
    /// The path of its `exception`, if it has one.
    pub(super) exception: Option<String>,
    roots: Vec<String>,
    /// It reads `data.conftest`, which differs from stack to stack.
    reads_file: bool,
    prepared: OnceLock<Result<Prepared, Diagnostic>>,
}

pub(crate) struct DocumentRule {
    pub info: Arc<RuleInfo>,
    pub(super) name: String,
    pub(super) location: Location,
    /// Another rule reads it, so it may be a setting such as `warn_above := 5`.
    pub(super) is_used: bool,
}

impl DocumentRule {
    pub(super) fn is_hook(&self) -> bool {
        self.name == HOOK
    }

    /// What an exception calls it.
    pub(super) fn suffix(&self) -> Option<&str> {
        (!self.is_hook()).then(|| self.name.split_once('_').map_or("", |(_, suffix)| suffix))
    }
}

/// The top-level keys of `input` that some policies read. `None` is all of them.
#[derive(Clone)]
pub(crate) struct Reads(Option<BTreeSet<String>>);

impl Reads {
    pub(crate) fn includes(&self, key: &str) -> bool {
        self.0.as_ref().is_none_or(|keys| keys.contains(key))
    }

    fn of(item: &Item) -> Self {
        let below = item.mentions.input.iter().map(|(key, next, _)| plan_key_below(key, next.as_deref()));
        // The library keeps only the first step.
        let keys = below.chain(item.input_keys.iter().map(|(key, _)| Some(&**key)));
        let keys: Option<_> = keys.map(|key| key.map(str::to_owned)).collect();
        Self(keys.filter(|_| !item.form.reads_whole_input))
    }
}

impl FromIterator<Reads> for Reads {
    fn from_iter<I: IntoIterator<Item = Reads>>(parts: I) -> Self {
        let parts: Option<Vec<_>> = parts.into_iter().map(|part| part.0).collect();
        Self(parts.map(|parts| parts.into_iter().flatten().collect()))
    }
}

/// The severity and the title of a rule whose name makes it a decision.
fn decision(name: &str) -> Option<(Severity, &'static str)> {
    let mut parts = name.split('_');
    let decision = match parts.next()? {
        "deny" | "violation" => (Severity::High, "Denied by policy"),
        "warn" => (Severity::Low, "Warning from policy"),
        _ => return (name == HOOK).then_some((Severity::High, "Refused by hook")),
    };
    parts.all(|part| !part.is_empty()).then_some(decision)
}

pub(super) fn is_decision(item: &Item) -> bool {
    !item.is_function() && decision(&item.name).is_some()
}

/// The rules of one package that give findings. HCP Terraform lets a policy set name any rule, and its manual
/// calls that one `rule`.
pub(super) fn decisions<'a>(own: &[&'a Unit]) -> Vec<(&'a Unit, &'a Item)> {
    let items = || own.iter().flat_map(|unit| unit.items.iter().map(move |item| (*unit, item)));
    let usual: Vec<_> = items().filter(|(_, item)| is_decision(item)).collect();
    if !usual.is_empty() || Frame::of(&items().map(|(_, item)| item).collect::<Vec<_>>()).is_empty() {
        return usual;
    }
    items().filter(|(_, item)| item.name == QUERY && !item.is_function()).collect()
}

/// The policies among the user's files, apart from the packages that judge resources.
pub(crate) fn policies(units: &[Arc<Unit>], resource_rules: &FxHashSet<String>) -> Vec<Policy> {
    let mut packages: BTreeMap<&str, Vec<&Unit>> = BTreeMap::new();
    for unit in units.iter().filter(|unit| !resource_rules.contains(&unit.package)) {
        packages.entry(&unit.package).or_default().push(unit);
    }
    packages.into_iter().filter_map(|(package, own)| Policy::new(package, &own, units)).collect()
}

impl Policy {
    fn new(package: &str, own: &[&Unit], units: &[Arc<Unit>]) -> Option<Self> {
        let mut firsts: BTreeMap<&str, Location> = BTreeMap::new();
        let items = own.iter().flat_map(|unit| unit.items.iter().map(move |item| (*unit, item)));
        let exceptions = items.filter(|(_, item)| item.name == EXCEPTION && !item.is_function());
        for (unit, item) in exceptions.chain(decisions(own)) {
            firsts.entry(&item.name).or_insert_with(|| line_in(unit, item.line));
        }
        let path = |name: &str| format!("{package}.{name}");
        let roots: Vec<String> = firsts.keys().map(|name| path(name)).collect();
        let exception = firsts.remove(EXCEPTION).map(|_| path(EXCEPTION));
        let program = Program::link(units, &roots);
        let used: FxHashSet<&str> =
            program.items().flat_map(|(_, item)| &item.uses).map(String::as_str).collect();
        let namespace = package.strip_prefix("data.")?;
        let rule = |(name, location): (&str, Location)| {
            let (severity, title) = decision(if name == QUERY { "deny" } else { name })?;
            let info = Arc::new(RuleInfo {
                id: format!("{namespace}.{name}").into(),
                severity,
                title: format!("{title} {namespace}"),
                description: format!("The rule `{name}` in {} judges the plan as a whole.", location.path),
                fix: String::new(),
            });
            Some(DocumentRule { info, name: name.to_owned(), location, is_used: used.contains(&*path(name)) })
        };
        let frame = Frame::of(&program.items().map(|(_, item)| item).collect::<Vec<_>>());
        // Unlike conftest, a hosted service gives no meaning to a setting's name, such as `deny_list`.
        let is_setting = |rule: &DocumentRule| {
            let reads_input =
                || Program::link(units, &[path(&rule.name)]).items().any(|(_, it)| it.reads_input());
            !frame.is_empty() && rule.is_used && rule.name.contains('_') && !reads_input()
        };
        let rules: Vec<_> = firsts.into_iter().filter_map(rule).filter(|rule| !is_setting(rule)).collect();
        let reads = program.items().map(|(_, item)| Reads::of(item)).collect();
        let reads_file = used.iter().any(|used| overlaps(used, "data.conftest"));
        let written_package = own.iter().find_map(|unit| unit.written_package()).map(str::to_owned);
        let package = package.to_owned();
        let prepared = OnceLock::new();
        (!rules.is_empty()).then_some(Self {
            package,
            rules,
            reads,
            frame,
            written_package,
            exception,
            roots,
            reads_file,
            prepared,
        })
    }

    /// The package, as `--namespace` spells it.
    pub(crate) fn namespace(&self) -> &str {
        self.package.strip_prefix("data.").unwrap_or(&self.package)
    }

    pub(crate) fn is_in(&self, namespace: &str) -> bool {
        let mut packages = self.written_package.iter().chain([&self.package]);
        packages.any(|package| package.strip_prefix("data.") == Some(namespace))
    }

    /// Every hook is in the package `policy`. Two would merge, and pass if either did.
    pub(crate) fn clashing_hook(&self, units: &[Arc<Unit>]) -> Option<Diagnostic> {
        let own = units.iter().filter(|unit| unit.package == self.package);
        let items = own.flat_map(|unit| unit.items.iter().map(move |item| (unit, item)));
        let (unit, second) = items.filter(|(_, item)| item.name == HOOK && item.form.is_default).nth(1)?;
        let message = "`hook_result` has a default already; run each hook on its own, or rename its package";
        Some(problem_in(unit, second.line, message.to_owned()))
    }

    pub(crate) fn reads_configuration(&self) -> bool {
        self.reads.includes("configuration")
    }

    /// `data` is what `--data` supplies, and `file` is the data that describes the input.
    pub(super) fn prepare(
        &self,
        units: &[Arc<Unit>],
        data: &Rego,
        file: &Rego,
    ) -> Result<Prepared, Diagnostic> {
        let prepare = |data: &Rego| {
            let program = Program::link(units, &self.roots);
            Pool::new(&program, data).map(Arc::new).map_err(|problem| Diagnostic {
                message: format!("in policy {}: {}", self.namespace(), problem.message),
                ..problem
            })
        };
        if !self.reads_file {
            return self.prepared.get_or_init(|| prepare(data)).clone();
        }
        let mut data = data.clone();
        merge(&mut data, file).map_err(|key| {
            Diagnostic::error(Code::InvalidPolicyData, format!("--data must not set data{key}"), None)
        })?;
        prepare(&data)
    }
}
