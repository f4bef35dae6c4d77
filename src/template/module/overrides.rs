//! Merges the blocks of override files into those they override.

use rustc_hash::FxHashMap;

use super::declarations::alias;
use crate::model::{Span, Str};
use crate::template::syntax::{Attribute, Block, Body};

/// Returns the places of overrides that match nothing.
pub(crate) fn apply(blocks: &mut Vec<Block>, overriding: Vec<Block>) -> Vec<Span> {
    if overriding.is_empty() {
        return Vec::new();
    }
    let mut positions = FxHashMap::default();
    for (at, block) in blocks.iter().enumerate().rev() {
        positions.insert(identity(block), at);
        if &*block.kind == "locals" {
            positions.extend(block.body.attributes.iter().map(|local| (local_identity(local), at)));
        }
    }
    let mut orphans = Vec::new();
    for block in overriding {
        match (&*block.kind, positions.get(&identity(&block))) {
            ("terraform", _) => blocks.push(block),
            ("locals", _) => {
                for local in block.body.attributes {
                    match positions.get(&local_identity(&local)) {
                        Some(at) => replace_attribute(&mut blocks[*at].body, local),
                        None => orphans.push(local.span),
                    }
                }
            }
            (_, Some(at)) => merge(&mut blocks[*at].body, block.body),
            ("provider", None) => {
                positions.insert(identity(&block), blocks.len());
                blocks.push(block);
            }
            (_, None) => orphans.push(block.header),
        }
    }
    orphans
}

fn identity(block: &Block) -> Vec<Str> {
    let alias = (&*block.kind == "provider").then(|| alias(&block.body)).flatten();
    std::iter::once(&block.kind).chain(&block.labels).cloned().chain(alias).collect()
}

fn local_identity(local: &Attribute) -> Vec<Str> {
    vec!["locals".into(), local.name.clone()]
}

fn replace_attribute(body: &mut Body, attribute: Attribute) {
    match body.attributes.iter_mut().find(|old| old.name == attribute.name) {
        Some(old) => *old = attribute,
        None => body.attributes.push(attribute),
    }
}

/// Arguments are replaced one by one, and nested blocks by type. Only `lifecycle` is merged.
fn merge(base: &mut Body, over: Body) {
    let produces = |block: &Block| match (&*block.kind, block.labels.first()) {
        ("dynamic", Some(label)) => label.clone(),
        _ => block.kind.clone(),
    };
    let replaced: Vec<Str> = over.blocks.iter().map(produces).filter(|kind| &**kind != "lifecycle").collect();
    base.blocks.retain(|block| !replaced.contains(&produces(block)));
    for attribute in over.attributes {
        replace_attribute(base, attribute);
    }
    for block in over.blocks {
        match base.blocks.iter_mut().find(|old| &*old.kind == "lifecycle" && old.kind == block.kind) {
            Some(lifecycle) => merge(&mut lifecycle.body, block.body),
            None => base.blocks.push(block),
        }
    }
}
