//! METADATA blocks, as `rego.metadata.rule()` and `rego.metadata.chain()` give them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use regorus::unstable::Module;
use serde_json::{Value, json};

use crate::print::outline;

/// The keys that OPA passes on.
const KEYS: [&str; 8] = [
    "authors",
    "custom",
    "description",
    "entrypoint",
    "organizations",
    "related_resources",
    "scope",
    "title",
];

/// A block, with the path under `data` of the rule or package that it stands above.
pub(crate) type Annotation = (String, Value);

#[derive(Debug, Default)]
pub(crate) struct Annotations {
    package: String,
    /// By the line on which each rule starts: its path, and the block that is about it alone.
    rules: BTreeMap<u32, (String, Option<Value>)>,
    /// Those about all the definitions of a rule or about a package, which other files see too.
    pub shared: Vec<Annotation>,
}

impl Annotations {
    pub(crate) fn of(text: &str, package: &str, module: &Module) -> Self {
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let mut found = Self { package: package.to_owned(), ..Self::default() };
        let of_package = blocks_above(&lines, module.package.span.line, "package");
        found.shared.extend(of_package.into_iter().map(|block| (package.to_owned(), block)));
        for rule in module.policy.iter().map(|rule| outline(rule)) {
            let path = format!("{package}.{}", rule.head);
            let blocks = blocks_above(&lines, rule.line, "rule").into_iter();
            let (own, shared): (Vec<_>, Vec<_>) = blocks.partition(|block| block["scope"] == "rule");
            found.shared.extend(shared.into_iter().map(|block| (path.clone(), block)));
            found.rules.insert(rule.line, (path, own.into_iter().next()));
        }
        found
    }

    /// What a call on a line gives. `None` for any other function. `shared` are those of all the files.
    pub(crate) fn result(&self, function: &str, line: u32, shared: &[Annotation]) -> Option<Value> {
        let (path, own) = self.rules.range(..=line).next_back()?.1;
        match function {
            "rego.metadata.rule" => Some(own.clone().unwrap_or_else(|| json!({}))),
            "rego.metadata.chain" => Some(self.chain(path, own.as_ref(), shared)),
            _ => None,
        }
    }

    /// From the rule outwards.
    fn chain(&self, rule: &str, own: Option<&Value>, shared: &[Annotation]) -> Value {
        let covers = |(path, block): &&Annotation| match block["scope"].as_str() {
            Some("document") => path == rule,
            Some("package") => *path == self.package,
            _ => self.package.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('.')),
        };
        let mut wider: Vec<&Annotation> = shared.iter().filter(covers).collect();
        wider.sort_by_key(|(path, block)| (Reverse(path.len()), block["scope"] == "subpackages"));
        let link = |path: &str, block: Option<&Value>| {
            let mut link = json!({ "path": path.split('.').skip(1).collect::<Vec<_>>() });
            block.into_iter().for_each(|block| link["annotations"] = block.clone());
            link
        };
        let wider = wider.into_iter().map(|(path, block)| link(path, Some(block)));
        [link(rule, own)].into_iter().chain(wider).collect()
    }
}

/// `scope` is theirs unless they name one.
fn blocks_above(lines: &[&str], line: u32, scope: &str) -> Vec<Value> {
    let above = lines.get(..(line as usize).saturating_sub(1)).unwrap_or_default();
    let code = above.iter().rposition(|line| !line.is_empty() && !line.starts_with('#'));
    let comments = &above[code.map_or(0, |at| at + 1)..];
    let blocks = comments.split(|line| line.trim_start_matches(['#', ' ']) == "METADATA").skip(1);
    blocks.filter_map(|block| parse(block, scope)).collect()
}

fn parse(block: &[&str], scope: &str) -> Option<Value> {
    let yaml: Vec<&str> = block.iter().map_while(|line| line.strip_prefix('#')).collect();
    let yaml = Some(yaml.join("\n")).filter(|it| !crate::metadata::has_too_many_brackets(it))?;
    let mut entries: serde_json::Map<String, Value> = yaml_serde::from_str(&yaml).ok()?;
    entries.retain(|key, _| KEYS.contains(&&**key));
    let mut expand = |list: &str, in_full: fn(&str) -> Value| {
        for item in entries.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            *item = item.as_str().map(in_full).unwrap_or_else(|| item.take());
        }
    };
    expand("related_resources", |url| json!({ "ref": url }));
    expand("authors", |author| match author.strip_suffix('>').and_then(|it| it.rsplit_once('<')) {
        Some(("", email)) => json!({ "email": email }),
        Some((name, email)) => json!({ "name": name.trim(), "email": email }),
        None => json!({ "name": author }),
    });
    let is_entrypoint = scope == "rule" && entries.get("entrypoint") == Some(&Value::Bool(true));
    entries.entry("scope").or_insert_with(|| if is_entrypoint { "document" } else { scope }.into());
    Some(entries.into())
}
