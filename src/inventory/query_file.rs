//! Writes the files with which `terraform query` lists an AWS account.

use anyhow::{Result, bail, ensure};

use super::lists::{LISTS, List, ListName};
use super::query::LIMIT;
use crate::model::suggest::suggestion;
use crate::model::wildcard;

pub struct QueryFiles {
    /// Each name with its text.
    pub files: [(&'static str, String); 2],
    pub types: usize,
}

impl QueryFiles {
    /// The first line of each file.
    pub const HEADER: &str = "# Written by `driftgate inventory`. To change what is listed, run it again.\n";

    /// `added` and `skipped` are patterns of types. What is listed in a skipped type is skipped too.
    pub fn new(regions: &[String], added: &[String], skipped: &[String]) -> Result<Self> {
        let is_region = |name: &String| name.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        let Some(home) = regions.first() else { bail!("give a region") };
        ensure!(regions.iter().all(|it| !it.is_empty() && is_region(it)), "write a region as in eu-west-1");
        let names = || LISTS.iter().map(|list| list.type_name);
        if let Some(stray) =
            added.iter().chain(skipped).find(|it| !names().any(|name| wildcard::matches(it, name)))
        {
            bail!("{stray} is no type that can be listed{}", suggestion(stray, names()));
        }
        let has = |patterns: &[String], list: &List| {
            patterns.iter().any(|it| wildcard::matches(it, list.type_name))
        };
        let is_chosen = |list: &&'static List| {
            let mut line = std::iter::successors(Some(*list), |list| list.parent());
            line.all(|list| (!list.is("optional") || has(added, list)) && !has(skipped, list))
        };
        let chosen = Chosen(LISTS.iter().filter(is_chosen).collect());
        ensure!(!chosen.0.is_empty(), "no type is left to list");
        let provider = format!(
            "\nterraform {{\n  required_version = \">= 1.14\"\n  required_providers {{\n    aws = {{ source = \"hashicorp/aws\", \
             version = \">= 6.46, < 7\" }}\n  }}\n}}\n\nprovider \"aws\" {{\n  region = \"{home}\"\n}}\n"
        );
        let lists: String = chosen.0.iter().map(|list| chosen.block(list)).collect();
        let query = format!("\nlocals {{\n  regions = toset({regions:?})\n}}\n{lists}");
        let files = [("inventory.tf", provider), ("inventory.tfquery.hcl", query)];
        Ok(Self {
            files: files.map(|(name, text)| (name, format!("{}{text}", Self::HEADER))),
            types: chosen.0.len(),
        })
    }
}

struct Chosen(Vec<&'static List>);

impl Chosen {
    fn name(&self, list: &List) -> ListName {
        let count = |parent| self.0.iter().filter(|it| it.term("in") == parent).count();
        ListName { top_types: count(None), child_types: count(Some(list.type_name)) }
    }

    fn block(&self, list: &List) -> String {
        let mut arguments = vec![("provider", "aws".to_owned()), ("limit", LIMIT.to_string())];
        arguments.extend(list.is("object").then(|| ("include_resource", "true".into())));
        let mut config: Vec<_> = list.constants().map(|(name, text)| (name, format!("{text:?}"))).collect();
        config.extend(list.link().map(|(argument, field)| (argument, format!("each.value.{field}"))));
        match list.parent() {
            Some(parent) => {
                let found = format!("list.{}.{}", parent.type_name, self.name(parent));
                let found = match parent.is("global") && parent.parent().is_none() {
                    true => format!("{found}.data"),
                    false => format!("flatten([for it in {found} : it.data])"),
                };
                arguments
                    .push(("for_each", format!("{{ for at, it in {found} : tostring(at) => it.identity }}")));
                // An identity has a region, or an ARN that holds one.
                let region = r#"try(each.value.region, split(":", each.value.arn)[3])"#;
                config.extend((!list.is("global")).then(|| ("region", region.into())));
            }
            None if list.is("global") => {}
            None => {
                arguments.push(("for_each", "local.regions".into()));
                config.push(("region", "each.key".into()));
            }
        }
        let filter = list.term("filter").and_then(|term| term.split_once('=')).map(|(name, text)| {
            block("filter", 2, &[("name", format!("{name:?}")), ("values", format!("[{text:?}]"))], "")
        });
        let config = if config.is_empty() {
            String::new()
        } else {
            block("config", 1, &config, &filter.unwrap_or_default())
        };
        format!(
            "\n{}",
            block(&format!("list \"{}\" \"{}\"", list.type_name, self.name(list)), 0, &arguments, &config)
        )
    }
}

fn block(header: &str, depth: usize, arguments: &[(&str, String)], nested: &str) -> String {
    let indent = "  ".repeat(depth);
    let width = arguments.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let lines: String =
        arguments.iter().map(|(name, value)| format!("{indent}  {name:width$} = {value}\n")).collect();
    format!("{indent}{header} {{\n{lines}{nested}{indent}}}\n")
}
