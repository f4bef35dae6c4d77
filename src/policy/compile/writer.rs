//! The text of one item as it is written, and the names in scope there.

use std::collections::{BTreeMap, BTreeSet};

use regorus::unstable::{Expr, Span};

use super::Item;

/// What a whole file declares.
pub struct FileNames<'a> {
    pub package: &'a str,
    /// Each import's name, with the path it stands for.
    pub imports: BTreeMap<String, Vec<String>>,
    pub rules: BTreeSet<String>,
}

pub struct Writer<'a> {
    pub file: &'a FileNames<'a>,
    /// The variables that surely have a value here. Only those may be wrapped in a call.
    pub bound: Vec<String>,
    /// Variables that `some` has declared, which hide rules and imports.
    pub declared: Vec<String>,
    /// The variable that holds each expression which has been worked out in a statement of its own.
    pub hoisted: BTreeMap<u32, String>,
    text: String,
    first_line: u32,
    line: u32,
    uses: BTreeSet<String>,
    input_keys: BTreeMap<String, u32>,
    temporaries: usize,
}

impl<'a> Writer<'a> {
    pub fn new(file: &'a FileNames<'a>, line: u32) -> Self {
        Self {
            file,
            bound: Vec::new(),
            declared: Vec::new(),
            hoisted: BTreeMap::new(),
            text: String::new(),
            first_line: line,
            line,
            uses: BTreeSet::new(),
            input_keys: BTreeMap::new(),
            temporaries: 0,
        }
    }

    pub fn finish(self, name: String) -> Item {
        let (uses, input_keys) = (self.uses.into_iter().collect(), self.input_keys.into_iter().collect());
        Item { name, line: self.first_line, text: self.text, uses, input_keys }
    }

    pub fn write(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// Moves down to a span's line, so that errors and coverage point into the author's file.
    pub fn align(&mut self, span: &Span) {
        while self.line < span.line {
            self.text.push('\n');
            self.line += 1;
        }
    }

    pub fn separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        for (at, item) in items.into_iter().enumerate() {
            self.write(if at == 0 { "" } else { ", " });
            write(self, item);
        }
    }

    pub fn call(&mut self, function: &str, arguments: impl FnOnce(&mut Self)) {
        self.write(function);
        self.write("(");
        arguments(self);
        self.write(")");
    }

    /// Names bound inside are forgotten afterwards.
    pub fn scoped(&mut self, write: impl FnOnce(&mut Self)) {
        let (bound, declared) = (self.bound.len(), self.declared.len());
        write(self);
        self.bound.truncate(bound);
        self.declared.truncate(declared);
    }

    pub fn temporary(&mut self) -> String {
        self.temporaries += 1;
        format!("__v{}", self.temporaries)
    }

    pub fn is_local(&self, name: &str) -> bool {
        self.bound.iter().chain(&self.declared).any(|local| local == name)
    }

    /// Spells out an import at the start of a path.
    pub fn expand(&self, mut path: Vec<String>) -> Vec<String> {
        if let Some(import) =
            path.first().filter(|root| !self.is_local(root)).and_then(|root| self.file.imports.get(root))
        {
            path.splice(..1, import.iter().cloned());
        }
        path
    }

    /// Records that the item reads or calls an expanded path.
    pub fn note_use(&mut self, path: &[String], line: u32) {
        match path {
            [root, key, ..] if root == "input" => drop(self.input_keys.entry(key.clone()).or_insert(line)),
            [root, ..] if root == "data" => drop(self.uses.insert(path.join("."))),
            // It may be a rule in another file of the package.
            [root, ..] if root != "input" && root != "_" && !self.is_local(root) => {
                self.uses.insert(format!("{}.{root}", self.file.package));
            }
            _ => {}
        }
    }

    /// Whether this is a variable, or a pattern holding one, that may get its value here.
    pub fn is_open(&self, expr: &Expr) -> bool {
        !self.open_names(expr).is_empty()
    }

    pub fn open_names(&self, expr: &Expr) -> Vec<String> {
        let is_global = |name: &str| {
            matches!(name, "input" | "data")
                || self.file.rules.contains(name)
                || self.file.imports.contains_key(name)
        };
        let is_bound =
            |name: &String| self.bound.contains(name) || (is_global(name) && !self.declared.contains(name));
        pattern_names(expr).into_iter().filter(|name| name == "_" || !is_bound(name)).collect()
    }
}

/// The variables in the places of a pattern that can be bound.
pub fn pattern_names(expr: &Expr) -> Vec<String> {
    match expr {
        Expr::Var { value, .. } => value.as_string().map(|name| name.to_string()).into_iter().collect(),
        Expr::Array { items, .. } => items.iter().flat_map(|item| pattern_names(item)).collect(),
        Expr::Object { fields, .. } => fields.iter().flat_map(|(_, _, value)| pattern_names(value)).collect(),
        _ => Vec::new(),
    }
}
