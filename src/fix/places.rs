//! Finds where a value of a resource could be written: where it comes from, and failing that nearer to the resource.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};

use super::edit::{Change, Container, Edit, Item, Obstacle};
use super::files::{Files, ParsedFile};
use super::literal::{is_identifier, literal};
use crate::model::{
    AnyAddress, FileRole, Mend, Mode, Quoted, Resource, Sibling, Sources, Span, Stack, Step, Value,
};
use crate::provider::{self, Schema};
use crate::template::syntax::{self, Block, ExprKind};

/// The edits of which any one would write a value, the best first. Never empty.
pub(super) type Choices = Vec<Edit>;

/// The file in which a stack alone gives values to its root module.
pub(crate) enum Supplier {
    Variables(PathBuf),
    Unit(PathBuf),
}

pub(crate) struct Planner<'a> {
    pub(super) files: &'a Files<'a>,
    supplier: Option<Supplier>,
    /// The headers of the `module` blocks, by their addresses without keys.
    calls: FxHashMap<String, Span>,
}

pub(super) fn range(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

/// The first obstacle, if there is no edit.
fn any_of(options: impl IntoIterator<Item = Result<Edit, Obstacle>>) -> Result<Choices, Obstacle> {
    let (edits, obstacles): (Vec<_>, Vec<_>) = options.into_iter().partition(Result::is_ok);
    match obstacles.into_iter().find_map(Result::err) {
        obstacle if edits.is_empty() => Err(obstacle.unwrap_or(Obstacle::Computed)),
        _ => Ok(edits.into_iter().flatten().collect()),
    }
}

impl<'a> Planner<'a> {
    pub(crate) fn new(files: &'a Files<'a>, stack: &Stack, supplier: Option<Supplier>) -> Self {
        let calls = stack.resources.iter().filter(|it| it.address.mode == Mode::Module);
        let calls = calls.filter_map(|it| {
            Some((AnyAddress::from(&it.address).block(), it.declaration.as_ref()?.header()))
        });
        Self { files, supplier, calls: calls.collect() }
    }

    /// One list of choices for each thing that the mend writes.
    pub(crate) fn mend(&self, resource: &Resource, mend: &Mend) -> Result<Vec<Choices>, Obstacle> {
        let values = mend.values.iter().map(|(path, value)| self.set(resource, path, value));
        values.chain(mend.siblings.iter().map(|sibling| Ok(vec![self.sibling(resource, sibling)?]))).collect()
    }

    pub(super) fn set(&self, resource: &Resource, path: &[Step], new: &Json) -> Result<Choices, Obstacle> {
        let (declaration, mut value) =
            resource.declaration.as_ref().zip(resource.planned.as_ref()).ok_or(Obstacle::Computed)?;
        let mut schema = provider::schema(resource.address.mode, &resource.address.type_name);
        // The innermost block on the way, and the steps from it.
        let (mut header, mut inside) = (declaration.header(), path);
        let mut rest = path;
        let mut member_schema = schema;
        while let [step, after @ ..] = rest {
            let (child, after) = match (value.as_items(), step) {
                (Some([only]), Step::Key(_)) => (Some(only), rest),
                (Some(_), Step::Key(_)) => return Err(Obstacle::Computed),
                // A schema nests some blocks singly.
                (None, Step::Index(0)) if value.as_map().is_some() => (Some(value), after),
                (_, Step::Key(name)) => {
                    member_schema = member_schema.and_then(|it| it.member(name)?.nested);
                    (value.get(name), after)
                }
                (_, Step::Index(_)) => (Some(value.child(step).ok_or(Obstacle::Computed)?), after),
            };
            let Some(child) = child else { break };
            (value, rest) = (child, after);
            if let Some(origin) = value.origin().filter(|origin| declaration.is_header(*origin)) {
                (header, inside, schema) = (origin, rest, member_schema);
            }
        }
        let names: Vec<&str> = rest.iter().filter_map(Step::as_key).collect();
        if rest.len() == inside.len() {
            return Ok(vec![self.insert(header, item(schema, &names, new)?)?]);
        }
        let at_origin = match (value.origin(), &names[..]) {
            (Some(origin), []) => self.replacements(resource, origin, new),
            (Some(origin), [key]) if value.as_map().is_some() => {
                vec![self.files.get(origin.file).and_then(|file| add_entry(&file, origin, key, new))]
            }
            _ => Vec::new(),
        };
        let is_in_map =
            |name: &str| schema.and_then(|it| it.member(name)).is_some_and(|it| it.nested.is_none());
        let merged = match inside {
            [Step::Key(name), Step::Key(key)] if is_in_map(name) && !value.is_unknown() => {
                Some(self.merge(header, name, key, new))
            }
            _ => None,
        };
        any_of(at_origin.into_iter().chain(merged))
    }

    /// For a `dynamic` block, its content.
    pub(super) fn with_block<T>(
        &self,
        header: Span,
        look: impl FnOnce(&ParsedFile, &Block) -> Result<T, Obstacle>,
    ) -> Result<T, Obstacle> {
        let file = self.files.get(header.file)?;
        let missing = if file.is_json() { Obstacle::Json } else { Obstacle::NotEditable };
        let block = file.block(header.start as usize).ok_or(missing)?;
        look(
            &file,
            block.body.blocks_of("content").next().filter(|_| &*block.kind == "dynamic").unwrap_or(block),
        )
    }

    pub(super) fn insert(&self, header: Span, item: Item) -> Result<Edit, Obstacle> {
        self.with_block(header, |file, block| match &item {
            Item::Argument(name, _) if block.body.attribute(name).is_some() => Err(Obstacle::Computed),
            _ => file.edit(Change::Insert { into: Container::Block(block.header.start as usize), item }),
        })
    }

    fn merge(&self, header: Span, name: &str, key: &str, value: &Json) -> Result<Edit, Obstacle> {
        self.with_block(header, |file, block| {
            let expression = range(block.body.attribute(name).ok_or(Obstacle::Computed)?.value.span);
            file.edit(Change::Merge { expression, key: key.into(), value: value.clone() })
        })
    }

    /// The literal itself, and if that is a variable's default, the argument that would override it.
    fn replacements(&self, resource: &Resource, origin: Span, value: &Json) -> Vec<Result<Edit, Obstacle>> {
        let Ok(file) = self.files.get(origin.file) else { return Vec::new() };
        let written = file.source.text.get(range(origin)).unwrap_or_default();
        let fits = !written.contains('\n') || value.is_array() || value.is_object();
        let own = match is_literal(written, file.is_json()) && fits {
            true => file.edit(Change::Replace { literal: range(origin), value: value.clone() }),
            false => Err(Obstacle::Computed),
        };
        let is_its_default = |block: &&Block| {
            block.body.attribute("default").is_some_and(|it| range(it.value.span) == range(origin))
        };
        let variable =
            file.body.blocks_of("variable").find(is_its_default).and_then(|block| block.labels.first());
        std::iter::once(own)
            .chain(variable.and_then(|name| self.supply(resource, &file, name, value)))
            .collect()
    }

    /// Sets a variable of the module that `declared_in` is a file of.
    fn supply(
        &self,
        resource: &Resource,
        declared_in: &ParsedFile,
        name: &str,
        value: &Json,
    ) -> Option<Result<Edit, Obstacle>> {
        let folder = |span: Span| {
            Some(Path::new(&*self.files.project.sources.file(span.file)?.path).parent()?.to_owned())
        };
        let wanted = Path::new(&*declared_in.source.path).parent();
        let argument = Item::Argument(name.into(), literal(value));
        let mut inside = folder(resource.declaration.as_ref()?.header());
        for segment in resource.address.module.segments().iter().rev() {
            let call = self.calls.get(&segment.full_block()).copied().or(resource.call)?;
            if inside.as_deref() == wanted {
                return Some(self.insert(call, argument));
            }
            inside = folder(call);
        }
        let read = |path: &Path, role| {
            self.files.get(self.files.project.read_source(path, role).map_err(|_| Obstacle::NotEditable)?.id)
        };
        let at_end = |file: Arc<ParsedFile>, item| file.edit(Change::Insert { into: Container::File, item });
        Some(match self.supplier.as_ref()? {
            Supplier::Variables(path) => {
                read(path, FileRole::Variables).and_then(|file| at_end(file, argument))
            }
            Supplier::Unit(path) => {
                read(path, FileRole::Template).and_then(|file| match file.body.attribute("inputs") {
                    Some(inputs) => add_entry(&file, inputs.value.span, name, value),
                    None => at_end(file, Item::Map("inputs".into(), json!({name: value}))),
                })
            }
        })
    }

    fn sibling(
        &self,
        resource: &Resource,
        Sibling { type_name, links, values }: &Sibling,
    ) -> Result<Edit, Obstacle> {
        let header = resource.declaration.as_ref().ok_or(Obstacle::Computed)?.header();
        let mut names =
            links.iter().flat_map(|(argument, attribute)| [argument, attribute]).chain([type_name]);
        if resource.address.mode != Mode::Managed || !names.all(|name| is_identifier(name)) {
            return Err(Obstacle::NotInSchema);
        }
        self.with_block(header, |file, block| {
            let owner = block.labels.join(".");
            let (repetition, instance) = match ["count", "for_each"]
                .map(|it| block.body.attribute(it).is_some())
            {
                [true, _] => (Some(("count", format!("length({owner})"))), format!("{owner}[count.index]")),
                [_, true] => (Some(("for_each", owner)), "each.value".to_owned()),
                _ => (None, owner),
            };
            let provider =
                block.body.attribute("provider").and_then(|it| file.source.text.get(range(it.value.span)));
            let own = repetition.into_iter().chain(provider.map(|text| ("provider", text.to_owned())));
            let linked =
                links.iter().map(|(argument, attribute)| (&**argument, format!("{instance}.{attribute}")));
            let mut items: Vec<Item> =
                own.chain(linked).map(|(name, text)| Item::Argument(name.into(), text)).collect();
            for (path, value) in values {
                let names: Vec<&str> = path.iter().filter_map(Step::as_key).collect();
                items.push(item(provider::schema(Mode::Managed, type_name), &names, value)?);
            }
            let header = format!("resource {} {}", Quoted(type_name), Quoted(&resource.address.name));
            file.edit(Change::AddResource { after: block.header.start as usize, header, items })
        })
    }
}

fn add_entry(file: &ParsedFile, object: Span, key: &str, value: &Json) -> Result<Edit, Obstacle> {
    let written = file.source.text.get(range(object)).unwrap_or_default();
    if !matches!(parsed(written), Some(ExprKind::Literal(_) | ExprKind::Object(_)))
        || !written.starts_with('{')
    {
        return Err(if file.is_json() { Obstacle::Json } else { Obstacle::Computed });
    }
    file.edit(Change::Insert {
        into: Container::Object(range(object)),
        item: Item::Argument(key.into(), literal(value)),
    })
}

fn parsed(text: &str) -> Option<ExprKind> {
    Some(syntax::parse_expression(&Sources::default().add("".into(), FileRole::Data, text.into())).ok()?.kind)
}

fn is_literal(text: &str, is_json: bool) -> bool {
    match is_json {
        true => !text.contains("${") && serde_json::from_str::<Json>(text).is_ok(),
        false => !text.starts_with("<<") && matches!(parsed(text), Some(ExprKind::Literal(_))),
    }
}

/// What to add to a block so that it has the value at this path. With no schema, each step but the last is a block.
pub(super) fn item(schema: Option<&Schema>, names: &[&str], value: &Json) -> Result<Item, Obstacle> {
    let [name, rest @ ..] = names else { return Err(Obstacle::Computed) };
    let member =
        schema.map(|it| it.member(name).filter(|it| it.settable).ok_or(Obstacle::NotInSchema)).transpose()?;
    let (nested, name) = (member.and_then(|it| it.nested), (*name).to_owned());
    Ok(match (member.map_or(!rest.is_empty(), |it| it.is_block), rest, value) {
        _ if !is_identifier(&name) => return Err(Obstacle::NotInSchema),
        (true, [], Json::Object(entries)) => Item::Block(name, items(nested, entries)?),
        (true, ..) => Item::Block(name, vec![item(nested, rest, value)?]),
        (false, [], _) => Item::Argument(name, literal(value)),
        (false, ..) => {
            Item::Map(name, rest.iter().rev().fold(value.clone(), |inner, key| json!({*key: inner})))
        }
    })
}

/// The content of a block. A list of objects under the name of a nested block gives a block for each.
pub(super) fn items(
    schema: Option<&Schema>,
    entries: &serde_json::Map<String, Json>,
) -> Result<Vec<Item>, Obstacle> {
    let mut all = Vec::new();
    for (name, value) in entries {
        match (schema.and_then(|it| it.member(name)).filter(|it| it.is_block), value) {
            (Some(member), Json::Array(elements)) => {
                for element in elements.iter().filter_map(Json::as_object) {
                    all.push(Item::Element(name.clone(), items(member.nested, element)?));
                }
            }
            _ => all.push(item(schema, &[name], value)?),
        }
    }
    Ok(all)
}

/// The value at a path, where a single block may or may not be in a list.
pub(super) fn value_at<'v>(values: &'v Value, path: &[Step]) -> Option<&'v Value> {
    path.iter().try_fold(values, |value, step| match step {
        Step::Index(0) if value.as_map().is_some() => Some(value),
        _ => value.child(step),
    })
}
