//! A compiled file, and what the compiler recorded about each rule in it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use regorus::unstable::Module;
use serde::{Deserialize, Serialize};

use crate::annotations::Annotations;
use crate::facts::Fact;
use crate::metadata::Metadata;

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
    /// The names of that rule's relations. They stay when the catalogue takes its metadata.
    #[serde(skip)]
    pub relations: Option<Vec<String>>,
    #[serde(skip)]
    pub imports: Vec<String>,
    #[serde(skip)]
    pub(crate) module: Option<Box<Module>>,
    #[serde(skip)]
    pub(crate) annotations: Annotations,
    /// Packages that the file may name, each with the one that it stands for.
    #[serde(skip)]
    pub(crate) renamed: Vec<(String, String)>,
}

impl Unit {
    /// Makes the package `from` mean `to` in this file, whether it is the file's own or one that it reads.
    /// It takes effect in [`connect`](crate::connect).
    pub fn rename_package(&mut self, from: &str, to: &str) {
        if self.package == from {
            to.clone_into(&mut self.package);
        }
        self.renamed.push((from.to_owned(), to.to_owned()));
    }

    /// The package that the file names, if it was moved to another.
    pub fn written_package(&self) -> Option<&str> {
        self.renamed.iter().find(|(_, to)| *to == self.package).map(|(from, _)| &**from)
    }
}

/// One Rego rule or function, in version 1 syntax, with imports written out and its lines where they were.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Item {
    pub name: String,
    /// The name and the constant steps after it, such as `limits.disk`.
    pub head: String,
    /// `None` unless it is a function.
    pub arity: Option<usize>,
    pub(crate) fact: Fact,
    pub line: u32,
    pub text: String,
    /// Where in `text` its own name starts.
    pub name_start: usize,
    /// Where `text` names a rule or function, in order. Each covers the package and the name, as in `data.acme.limits`.
    pub references: Vec<Range<usize>>,
    /// Every name that it may look up: the steps of its references, and the words that its strings could serve as.
    pub words: Vec<Box<str>>,
    /// The lines that hold something to evaluate. A head that only opens a body does not, nor does `some x`.
    #[serde(skip)]
    pub statement_lines: BTreeSet<u32>,
    /// The paths under `data` that it may read or call.
    pub uses: Vec<String>,
    /// The keys of `input` that it reads, each with a line that does.
    pub input_keys: Vec<(String, u32)>,
    pub form: Form,
    #[serde(skip)]
    pub mentions: Mentions,
}

impl Item {
    pub fn is_function(&self) -> bool {
        self.arity.is_some()
    }

    pub fn reads_input(&self) -> bool {
        self.form.reads_whole_input || !self.input_keys.is_empty()
    }

    pub fn is_test(&self) -> bool {
        !self.is_function() && self.name.trim_start_matches("todo_").starts_with("test_")
    }
}

/// How an item is built, taken from its syntax tree.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Form {
    pub is_default: bool,
    /// It collects a set or an object, which lacks a member where a condition fails.
    pub is_partial: bool,
    /// It has a value even where a condition fails: a default, an `else` or a comprehension.
    pub has_fallback: bool,
    /// It uses `input` with no name after it, which may lead anywhere.
    pub reads_whole_input: bool,
}

/// What an item says, with the line of each thing that may be a mistake.
#[derive(Debug, Default)]
pub struct Mentions {
    /// Under `data`.
    pub paths: Vec<(String, u32)>,
    /// The first two steps into `input`.
    pub input: Vec<(String, Option<String>, u32)>,
    /// The first two steps into each variable, also by `object.get`.
    pub steps: Vec<(String, Option<String>)>,
    /// It has a `with input`.
    pub replaces_input: bool,
    /// Variables that are read and never get a value.
    pub unbound: Vec<(String, u32)>,
    /// Regular expressions.
    pub patterns: Vec<(Arc<str>, u32)>,
    pub bad_calls: Vec<Call>,
    /// Every string that is written in it.
    pub strings: Vec<Arc<str>>,
}

#[derive(Debug)]
pub struct Call {
    pub name: String,
    pub given: usize,
    /// `None` if there is no such function.
    pub arity: Option<usize>,
    pub line: u32,
}
