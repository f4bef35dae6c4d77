//! Distils `providers schema -json` output into the tables under `src/provider/facts/`.
//!
//! `cargo run --example provider_facts -- SCHEMA.json...`; the README beside the tables has the format.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value as Json;
use sha2::{Digest, Sha256};

const MENDS: &str = include_str!("../src/provider/facts/mends.txt");

#[derive(Deserialize)]
struct Document {
    provider_schemas: BTreeMap<String, Provider>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Provider {
    provider: Option<Holder>,
    resource_schemas: BTreeMap<String, Holder>,
    data_source_schemas: BTreeMap<String, Holder>,
    ephemeral_resource_schemas: BTreeMap<String, Holder>,
}

/// A resource type or a nested block.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Holder {
    block: Block,
    nesting_mode: String,
    forcenew: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Block {
    attributes: BTreeMap<String, Attribute>,
    block_types: BTreeMap<String, Holder>,
    /// Only for an attribute's `nested_type`.
    nesting_mode: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Attribute {
    r#type: Json,
    nested_type: Option<Block>,
    optional: bool,
    required: bool,
    computed: bool,
    sensitive: bool,
    write_only: bool,
    forcenew: bool,
}

/// `FLAGS:TYPE` by name.
type Members = BTreeMap<String, String>;

#[derive(Default)]
struct Table(BTreeMap<String, Members>);

impl Table {
    fn of(name: &str, provider: &Provider) -> Result<Self> {
        let mut table = Self::default();
        let kinds = [
            ("", &provider.resource_schemas),
            ("data.", &provider.data_source_schemas),
            ("ephemeral.", &provider.ephemeral_resource_schemas),
        ];
        let types = kinds.into_iter().flat_map(|(prefix, types)| {
            types.iter().map(move |(name, holder)| (format!("{prefix}{name}"), holder))
        });
        let own = provider.provider.iter().map(|holder| (format!("provider.{name}"), holder));
        for (key, holder) in types.chain(own) {
            let members = table.members(&holder.block).with_context(|| key.clone())?;
            table.0.insert(key, members);
        }
        table.mend(name);
        Ok(table)
    }

    fn members(&mut self, block: &Block) -> Result<Members> {
        let mut members = Members::new();
        for (name, attribute) in &block.attributes {
            let settable = attribute.optional || attribute.required || !attribute.computed;
            let ty = match &attribute.nested_type {
                Some(nested) => self.nested(nested, &nested.nesting_mode)?,
                None => self.ty(&attribute.r#type, if settable { "o" } else { "c" })?,
            };
            let flags = [
                (settable, 'o'),
                (attribute.computed, 'c'),
                (attribute.sensitive || attribute.write_only, 's'),
                (attribute.forcenew, 'r'),
            ];
            let flags: String = flags.into_iter().filter_map(|(on, flag)| on.then_some(flag)).collect();
            members.insert(name.clone(), format!("{flags}:{ty}"));
        }
        for (name, holder) in &block.block_types {
            let ty = self.nested(&holder.block, &holder.nesting_mode)?;
            members.insert(name.clone(), format!("ob{}:{ty}", if holder.forcenew { "r" } else { "" }));
        }
        Ok(members)
    }

    fn nested(&mut self, block: &Block, nesting: &str) -> Result<String> {
        let members = self.members(block)?;
        Ok(format!("{}{}", collection(nesting), self.share(members)?))
    }

    /// The attributes of an object type have no flags of their own, so they take `flags`.
    fn ty(&mut self, ty: &Json, flags: &str) -> Result<String> {
        Ok(match (ty.as_str().or(ty[0].as_str()), &ty[1]) {
            (Some("string"), _) => "s".into(),
            (Some("number"), _) => "n".into(),
            (Some("bool"), _) => "b".into(),
            (Some("dynamic" | "tuple"), _) => "a".into(),
            (Some(kind @ ("list" | "set" | "map")), element) => {
                format!("{}{}", collection(kind), self.ty(element, flags)?)
            }
            (Some("object"), Json::Object(fields)) => {
                let mut members = Members::new();
                for (name, field) in fields {
                    members.insert(name.clone(), format!("{flags}:{}", self.ty(field, flags)?));
                }
                self.share(members)?
            }
            _ => bail!("unrecognised type {ty}"),
        })
    }

    /// Named by content, so that a repeated block is stored once and a new version changes few lines.
    fn share(&mut self, members: Members) -> Result<String> {
        let key = format!("#{}", hex::encode(&Sha256::digest(line("", &members))[..4]));
        let stored = self.0.entry(key.clone()).or_insert_with(|| members.clone());
        ensure!(*stored == members, "two blocks are both named {key}");
        Ok(key)
    }

    fn mend(&mut self, provider: &str) {
        for mend in MENDS.lines().filter(|line| !line.starts_with("//")) {
            let mut words = mend.split_whitespace();
            let Some(key) = words.next().filter(|key| key.contains(provider)) else { continue };
            for (name, facts) in words.filter_map(|word| word.split_once(':')) {
                let Some(prefix) = key.strip_suffix('*') else {
                    self.0.entry(key.into()).or_default().insert(name.into(), facts.into());
                    continue;
                };
                let matching = self.0.iter_mut().filter(|(key, _)| key.starts_with(prefix));
                for present in matching.filter_map(|(_, members)| members.get_mut(name)) {
                    *present = facts.into();
                }
            }
        }
    }
}

fn collection(kind: &str) -> &'static str {
    match kind {
        "list" => "L",
        "set" => "S",
        "map" => "M",
        _ => "",
    }
}

fn line(key: &str, members: &Members) -> String {
    let members: String = members.iter().map(|(name, facts)| format!(" {name}:{facts}")).collect();
    format!("{key}{members}\n")
}

fn main() -> Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/provider/facts");
    ensure!(std::env::args().len() > 1, "usage: provider_facts SCHEMA.json...");
    for file in std::env::args().skip(1) {
        let text = fs::read_to_string(&file).with_context(|| file.clone())?;
        let document: Document = serde_json::from_str(&text).with_context(|| file.clone())?;
        for (source, provider) in &document.provider_schemas {
            let name = source.rsplit('/').next().unwrap_or(source);
            let table = Table::of(name, provider)?;
            let text: String = table.0.iter().map(|(key, members)| line(key, members)).collect();
            fs::write(folder.join(format!("{name}.txt")), text)?;
        }
    }
    Ok(())
}
