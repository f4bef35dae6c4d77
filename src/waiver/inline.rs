//! The waivers in one module's comments.

use std::collections::BTreeSet;
use std::path::PathBuf;

use chrono::NaiveDate;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Context, Waiver, foreign, parse_date};
use crate::aos;
use crate::fs::text_of;
use crate::model::suggest::suggestion;
use crate::model::{
    AnnotatedKind, Annotations, Code, Comment, Diagnostic, FileRole, InstanceKey, Location, Sources, Span,
    Str, limits,
};
use crate::process::git::Revision;
use crate::template::{is_module_file, syntax};

const FORM: &str = "driftgate:ignore RULE-ID [until=DATE] [instance=KEY] [attribute=PATH] REASON";
const OPTIONS: [&str; 3] = ["until", "instance", "attribute"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Tool {
    Own,
    Checkov,
    Trivy,
}

#[derive(Debug)]
pub(crate) struct Inline {
    pub tool: Tool,
    pub waiver: Waiver,
    /// The keys that its `instance` option may mean, such as `[0]` and `["0"]`. Empty for all.
    pub instance: Vec<InstanceKey>,
    /// The only part of the block that it covers.
    pub part: Option<Span>,
    /// A pattern that the workspace must match.
    pub workspace: Option<String>,
    /// Dotted paths, and the values that the resource must have there.
    pub values: Vec<(String, String)>,
}

impl Inline {
    pub(crate) fn new(tool: Tool, waiver: Waiver) -> Self {
        Self { tool, waiver, instance: Vec::new(), part: None, workspace: None, values: Vec::new() }
    }
}

/// The waivers on one block, by the id that they name, or `*` for Trivy's patterns.
type BlockWaivers = FxHashMap<String, Inlines>;

/// In the order in which they are written.
#[derive(Debug, Default)]
pub(crate) struct Inlines {
    pub all: Vec<Inline>,
    /// Positions in `all`. Those under `None` are for every instance.
    by_instance: FxHashMap<Option<InstanceKey>, Vec<usize>>,
}

impl Inlines {
    fn push(&mut self, inline: Inline) {
        let keys =
            inline.instance.iter().cloned().map(Some).chain(inline.instance.is_empty().then_some(None));
        keys.for_each(|key| self.by_instance.entry(key).or_default().push(self.all.len()));
        self.all.push(inline);
    }

    pub(crate) fn for_instance(&self, key: &InstanceKey) -> impl Iterator<Item = &Inline> + use<'_> {
        let lists = [None, Some(key.clone())].into_iter().filter_map(|key| self.by_instance.get(&key));
        let positions: BTreeSet<usize> = lists.flatten().copied().collect();
        positions.into_iter().map(|at| &self.all[at])
    }
}

#[derive(Debug, Default)]
pub(crate) struct ModuleWaivers {
    pub blocks: FxHashMap<Str, BlockWaivers>,
    pub problems: Vec<Diagnostic>,
    pub notes: Vec<String>,
}

impl ModuleWaivers {
    pub(crate) fn read(annotations: &Annotations, context: Context<'_>, today: NaiveDate) -> Self {
        let mut module = Self::default();
        let trusted = context.trusted.map(|revision| (revision, comments_in(revision, context, annotations)));
        for comment in &annotations.comments {
            let Some(at) = context.sources.locate(comment.span) else { continue };
            let place = Location::line(at.path, at.line);
            let mut found = foreign::read(comment, &place);
            match own(comment, &place, annotations.kind, context) {
                Ok(own) => found.extend(own),
                Err(fault) => {
                    let message = format!("this waiver does not count: {fault}");
                    module.problems.push(Diagnostic::warning(
                        Code::InvalidWaiver,
                        message,
                        Some(place.clone()),
                    ));
                }
            }
            if let Some((revision, known)) = &trusted
                && !found.is_empty()
                && !known.contains(&identity(comment))
            {
                let path = place.path;
                let line = place.line;
                let name = &revision.name;
                module
                    .notes
                    .push(format!("the waiver at {path}:{line} does not count, since {name} lacks it"));
                continue;
            }
            for (block, inline) in found {
                // Another tool's expired comment is reported only when it matches a finding, since we may not
                // have its rule.
                module
                    .problems
                    .extend(inline.waiver.expiry_warning(today).filter(|_| inline.tool == Tool::Own));
                let id = if inline.waiver.rule.contains('*') { "*" } else { &inline.waiver.rule };
                module.blocks.entry(block).or_default().entry(id.to_owned()).or_default().push(inline);
            }
        }
        module
    }
}

type Identity = (Str, Option<Str>, bool, Vec<Str>);

/// Identifies a comment by what it says and what it covers, so that moving it does not change it.
fn identity(comment: &Comment) -> Identity {
    let wholes = comment.neighbours.iter().filter(|neighbour| neighbour.part.is_none());
    let is_trivy = comment.text.contains(":ignore:");
    let wholes = wholes.filter(|_| is_trivy).map(|neighbour| neighbour.block.clone()).collect();
    (
        comment.text.clone(),
        comment.block.clone().filter(|_| !comment.is_on_dead_code || comment.text.contains(":skip=")),
        comment.is_inside && comment.text.contains(":skip="),
        wholes,
    )
}

/// The module's comments in a git revision. A file that cannot be read there contributes none.
fn comments_in(revision: &Revision, context: Context<'_>, module: &Annotations) -> FxHashSet<Identity> {
    let fs = context.trusted_fs;
    let is_one_file = module.kind != AnnotatedKind::Module;
    // The files of a Terragrunt unit's module come from more than one folder.
    let files = module.comments.iter().filter_map(|comment| context.sources.file(comment.span.file));
    let folders = files.filter_map(|file| Some(fs.base_of(&file.path).parent()?.to_owned()));
    let paths: FxHashSet<_> =
        if is_one_file { [module.directory.clone()].into_iter().collect() } else { folders.collect() };
    let read = |path: &PathBuf| match is_one_file {
        _ if !revision.governs(path) => Ok(Vec::new()),
        true => fs.read(path, limits::SOURCE_BYTES).map(|bytes| vec![bytes]),
        false => fs.read_files_in(path, is_module_file, limits::SOURCE_BYTES),
    };
    let comments = paths.iter().flat_map(|path| read(path).unwrap_or_default()).filter_map(|bytes| {
        let file = Sources::default().add("".into(), FileRole::Data, text_of(&"".into(), bytes).ok()?);
        Some(match module.kind {
            AnnotatedKind::AosTemplate => aos::comments(&file),
            AnnotatedKind::Module => syntax::comments(&file, &syntax::parse_native(&file).ok()?),
            AnnotatedKind::TerragruntFile => {
                syntax::terragrunt_comments(&file, &syntax::parse_native(&file).ok()?)
            }
        })
    });
    comments.flatten().map(|comment| identity(&comment)).collect()
}

/// Parses a `driftgate:` comment, or gives `None` for any other. An error never quotes the comment.
fn own(
    comment: &Comment,
    place: &Location,
    kind: AnnotatedKind,
    context: Context<'_>,
) -> Result<Option<(Str, Inline)>, String> {
    let Some(rest) = comment.text.strip_prefix("driftgate:") else { return Ok(None) };
    let (verb, arguments) = first_word(rest);
    if verb != "ignore" || !rest.starts_with(verb) {
        let stem = verb.split([':', '=', '-']).next().unwrap_or(verb);
        let is_meant = !suggestion(stem, ["ignore", "skip", "disable", "waive"]).is_empty();
        return if is_meant { Err(format!("write it as `{FORM}`")) } else { Ok(None) };
    }
    let (rule, mut rest) = first_word(arguments);
    if rule.is_empty() || rule.contains(['*', ',']) {
        return Err(format!("it must name one rule, as in `{FORM}`"));
    }
    context.rules.fault_in_id(rule).map_or(Ok(()), Err)?;
    let waiver = Waiver::new(rule.to_owned(), String::new(), place.clone(), comment.span.start as usize);
    let mut inline = Inline::new(Tool::Own, waiver);
    while let (word, after) = first_word(rest)
        && let Some((name, value)) = word.split_once('=')
    {
        set_option(&mut inline, name, value)?;
        rest = after;
    }
    // An option that was read as part of the reason would make the waiver wider than intended.
    let mut names = rest.split_whitespace().filter_map(|word| Some(word.split_once('=')?.0));
    if names.any(|name| OPTIONS.contains(&name.trim_start_matches(['(', '[']))) {
        return Err(format!("options come before the reason, as in `{FORM}`"));
    }
    inline.waiver.reason = rest.trim_start_matches([' ', '\t', '-', ':']).to_owned();
    if inline.waiver.reason.is_empty() {
        return Err("it needs a reason after the rule's id".into());
    }
    if comment.is_on_dead_code {
        return Err("it is unused, since its block is commented out; remove it".into());
    }
    let block = comment.block.clone().filter(|block| !block.is_empty());
    let block = block.ok_or(match kind {
        AnnotatedKind::TerragruntFile => {
            "it is unused, since it is not in or right above `terraform`, `include`, `inputs` or `unit`"
        }
        _ => "it is unused, since it is not inside a resource or module block, or on the line above one",
    })?;
    Ok(Some((block, inline)))
}

fn set_option(inline: &mut Inline, name: &str, value: &str) -> Result<(), String> {
    match name {
        _ if value.is_empty() => return Err("an option has no value".into()),
        "until" => {
            inline.waiver.until =
                Some(parse_date(value).ok_or("`until` must be a date, such as 2027-06-30")?);
        }
        "attribute" if inline.waiver.attribute.is_none() => inline.waiver.attribute = Some(value.to_owned()),
        "instance" if inline.instance.is_empty() => {
            inline.instance = InstanceKey::parse(&format!("[{value}]")).into_iter().collect();
            inline.instance.push(InstanceKey::Name(value.into()));
        }
        "attribute" | "instance" => return Err("an option is repeated; write one comment for each".into()),
        _ => {
            return Err(format!(
                "the options are until, instance and attribute{}",
                suggestion(name, OPTIONS)
            ));
        }
    }
    Ok(())
}

/// The first word, in which quotes may hold spaces, and what follows it.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let mut in_quotes = false;
    let end = text.find(|c: char| {
        in_quotes ^= c == '"';
        c.is_whitespace() && !in_quotes
    });
    text.split_at(end.unwrap_or(text.len()))
}
