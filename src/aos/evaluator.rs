//! Evaluates the expressions of one template, each named value once.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::functions::Call;
use super::inputs::Supplied;
use super::nodes::address_of;
use super::{NODES_KEY, SECTIONS, VERSION_KEY, recognise, section};
use crate::model::{
    Address, Cause, Code, Diagnostic, FileId, Level, Span, Stack, Str, Type, Unknown, Value, limits,
};
use crate::template::error::Error;
use crate::template::outline::{Content, Entry, Node};
use crate::template::{Inputs, Project};

/// The sections whose entries can be referred to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Section {
    Inputs,
    Mappings,
    Conditions,
    Nodes,
}

impl Section {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Inputs => "inputs",
            Self::Mappings => "mappings",
            Self::Conditions => "conditions",
            Self::Nodes => NODES_KEY,
        }
    }
}

pub(crate) struct Evaluator<'a> {
    project: &'a Project,
    pub file: FileId,
    root: &'a Node,
    pub supplied: Supplied,
    pub stack: Stack,
    /// If a name is declared twice, the last one counts.
    declared: FxHashMap<(Section, Str), &'a Entry>,
    /// The address of each node that has a type, by name.
    pub addresses: FxHashMap<Str, Address>,
    /// `None` while it is being worked out.
    values: FxHashMap<(Section, Str), Option<Value>>,
    /// The problems reported so far, so that a YAML alias does not repeat them.
    reported: FxHashSet<(Span, String)>,
    /// The total size of all function results so far, which is limited.
    spent: u64,
    depth: usize,
    pub is_stopped: bool,
}

pub(crate) fn failed() -> Value {
    Unknown::new(Type::Any, Cause::Error).into()
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(
        project: &'a Project,
        file: FileId,
        root: &'a Node,
        inputs: &Inputs,
        mut stack: Stack,
    ) -> Self {
        let supplied = Supplied::gather(project, inputs, &mut stack.problems);
        let addressed = |node: &Entry| Some((node.key.clone(), address_of(node)?));
        let mut evaluator = Self {
            project,
            file,
            root,
            supplied,
            stack,
            declared: FxHashMap::default(),
            addresses: section(root, NODES_KEY).filter_map(addressed).collect(),
            values: FxHashMap::default(),
            reported: FxHashSet::default(),
            spent: 0,
            depth: 0,
            is_stopped: false,
        };
        for section in [Section::Inputs, Section::Mappings, Section::Conditions, Section::Nodes] {
            let entries = evaluator.section(section.key());
            evaluator.declared.extend(entries.map(|entry| ((section, entry.key.clone()), entry)));
        }
        evaluator
    }

    pub(crate) fn into_stack(mut self) -> Stack {
        self.check_sections();
        self.collect_inputs();
        // Evaluate unused entries too, since AOS would refuse a template with an error in one.
        for entry in self.section(Section::Conditions.key()) {
            drop(self.named(Section::Conditions, &entry.key));
        }
        self.collect_nodes();
        self.collect_outputs();
        self.collect_written_secrets();
        self.stack
    }

    fn check_sections(&mut self) {
        if !recognise::has_version(self.root) {
            let at = self.root.entry(VERSION_KEY).map_or(0..0, Entry::at);
            self.report(
                Code::InvalidTemplate,
                Level::Error,
                format!("`{VERSION_KEY}` must be huaweicloud_tosca_version_1_0"),
                &at,
            );
        }
        if self.root.entry(NODES_KEY).is_none() {
            self.report(
                Code::InvalidTemplate,
                Level::Error,
                format!("the template has no `{NODES_KEY}`"),
                &(0..0),
            );
        }
        for Entry { key, key_at, value } in self.root.entries() {
            match &**key {
                VERSION_KEY | "description" => {}
                "policies" if value.is_list() => {}
                _ if !SECTIONS.contains(&&**key) => {
                    self.warn(Code::UnexpectedBlock, format!("AOS has no `{key}` section"), key_at)
                }
                _ if value.is_mapping() || value.is_null() => {}
                _ => self.report(
                    Code::InvalidTemplate,
                    Level::Error,
                    format!("`{key}` must be a mapping of names"),
                    key_at,
                ),
            }
        }
    }

    pub(crate) fn section(&self, key: &'static str) -> impl Iterator<Item = &'a Entry> + use<'a> {
        section(self.root, key)
    }

    pub(crate) fn declaration(&self, section: Section, name: &Str) -> Result<&'a Entry, Error> {
        let missing = || Error::invalid(format!("there is no `{name}` in `{}`", section.key()));
        self.declared.get(&(section, name.clone())).copied().ok_or_else(missing)
    }

    /// The value of an input, a table or a condition.
    pub(crate) fn named(&mut self, section: Section, name: &Str) -> Result<Value, Error> {
        let entry = self.declaration(section, name)?;
        let key = (section, name.clone());
        match self.values.get(&key) {
            Some(Some(value)) => return Ok(value.clone()),
            Some(None) => {
                self.report(
                    Code::InvalidTemplate,
                    Level::Error,
                    format!("`{name}` depends on itself"),
                    &entry.key_at,
                );
                return Ok(failed());
            }
            None => self.values.insert(key.clone(), None),
        };
        let value = self.deeper(&entry.key_at, |this| match section {
            Section::Inputs => this.input(entry),
            Section::Conditions => this.condition(&entry.value),
            Section::Mappings | Section::Nodes => this.value(&entry.value, ""),
        });
        self.values.insert(key, Some(value.clone()));
        Ok(value)
    }

    fn deeper(&mut self, at: &Range<usize>, work: impl FnOnce(&mut Self) -> Value) -> Value {
        const STACK_NEEDED: usize = 256 << 10;
        if self.depth >= limits::REFERENCE_DEPTH {
            let message = format!("values wait for each other more than {} deep", limits::REFERENCE_DEPTH);
            return self.recover(Err(Error::Limit(message)), at);
        }
        self.depth += 1;
        let value = stacker::maybe_grow(STACK_NEEDED, 16 * STACK_NEEDED, || work(self));
        self.depth -= 1;
        value
    }

    /// `property` is the name of what receives the value.
    pub(crate) fn value(&mut self, node: &Node, property: &str) -> Value {
        let content = match &node.content {
            _ if self.is_stopped => return failed(),
            // A password made only of digits is text, not a number.
            Content::Scalar(value, text) if value.as_number().is_some() && is_password(property) => {
                text.clone().into()
            }
            Content::Scalar(value, _) => value.clone(),
            _ if let Some(call) = Call::of(node) => {
                return self.deeper(&node.at, |this| {
                    let result = this.call(&call, property).and_then(|result| this.admit(result));
                    this.recover(result, &call.at)
                });
            }
            Content::List(items) => self.deeper(&node.at, |this| {
                Value::tuple(items.iter().map(|item| this.value(item, property)).collect())
            }),
            Content::Mapping(entries) => self.deeper(&node.at, |this| {
                let each =
                    entries.iter().map(|entry| (entry.key.clone(), this.value(&entry.value, &entry.key)));
                Value::object(each.collect())
            }),
        };
        content.with_origin(Some(self.span(&node.head)))
    }

    /// Evaluates a node as text, so that a number keeps its written form.
    pub(crate) fn rendered(&mut self, node: &Node, property: &str) -> Value {
        match node.text() {
            Some(text) => Value::from(text.clone()).with_origin(Some(self.span(&node.at))),
            None => self.value(node, property),
        }
    }

    /// Charges a result's size against the limit. Call it before building the result.
    pub(crate) fn spend(&mut self, weight: u64) -> Result<(), Error> {
        self.spent = self.spent.saturating_add(weight);
        if self.spent > limits::VALUE_WEIGHT {
            let most = limits::VALUE_WEIGHT >> 20;
            return Err(Error::Limit(format!(
                "the template's values come to more than {most} MiB, which is the limit"
            )));
        }
        Ok(())
    }

    fn admit(&mut self, result: Value) -> Result<Value, Error> {
        if result.depth() > limits::VALUE_DEPTH {
            return Err(Error::Limit(format!("the result is nested more than {} deep", limits::VALUE_DEPTH)));
        }
        self.spend(result.weight()).map(|()| result)
    }

    /// Reports an error, and gives an unknown in its place.
    pub(crate) fn recover(&mut self, result: Result<Value, Error>, at: &Range<usize>) -> Value {
        result.unwrap_or_else(|error| {
            let is_limit = matches!(error, Error::Limit(_));
            if is_limit {
                self.report(Code::LimitExceeded, Level::Error, error.to_string(), at);
            } else {
                self.warn(Code::InvalidExpression, error.to_string(), at);
            }
            self.is_stopped |= is_limit;
            failed()
        })
    }

    pub(crate) fn warn(&mut self, code: Code, message: String, at: &Range<usize>) {
        self.report(code, Level::Warning, message, at);
    }

    pub(crate) fn report(&mut self, code: Code, level: Level, message: String, at: &Range<usize>) {
        let span = self.span(at);
        if !self.is_stopped && self.reported.insert((span, message.clone())) {
            self.stack.problems.push(Diagnostic::new(
                code,
                level,
                message,
                self.project.sources.locate(span),
            ));
        }
    }

    pub(crate) fn span(&self, at: &Range<usize>) -> Span {
        Span::new(self.file, at.clone())
    }
}

fn is_password(property: &str) -> bool {
    let name = property.to_ascii_lowercase();
    name.ends_with("password") || name.ends_with("pwd")
}
