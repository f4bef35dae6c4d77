//! The text of one item as it is written, and the names in scope there.

use std::collections::{BTreeMap, BTreeSet};

use regorus::unstable::{Expr, Span};

use super::facts::{Fact, Signatures};
use super::syntax::pattern_names;
use super::{Form, KEYWORDS, Mentions};

/// What a whole file can name.
pub struct FileNames<'a> {
    pub package: &'a str,
    /// Each import's name, with the path it stands for.
    pub imports: BTreeMap<String, Vec<String>>,
    pub signatures: &'a Signatures,
}

enum WrittenPart {
    /// It hides rules and imports, but has no value yet.
    Declared,
    Bound(Fact),
    /// Of a variable or a path below one, from a statement that has held.
    Learnt(Fact),
}

pub struct Writer<'a> {
    pub file: &'a FileNames<'a>,
    pub text: String,
    line: u32,
    scope: Vec<(String, WrittenPart)>,
    /// What will be known once the statement holds. regorus runs its loops first, so not before.
    pending: Vec<(String, Fact)>,
    /// The variable that holds each expression which has been worked out in a statement of its own.
    pub hoisted: BTreeMap<u32, (String, Fact)>,
    /// How many things have been written that may take a note.
    pub doubts: usize,
    pub uses: BTreeSet<String>,
    pub input_keys: BTreeMap<String, u32>,
    pub form: Form,
    pub mentions: Mentions,
    temporaries: usize,
}

impl<'a> Writer<'a> {
    pub fn new(file: &'a FileNames<'a>, line: u32) -> Self {
        Self {
            file,
            text: String::new(),
            line,
            scope: Vec::new(),
            pending: Vec::new(),
            hoisted: BTreeMap::new(),
            doubts: 0,
            uses: BTreeSet::new(),
            input_keys: BTreeMap::new(),
            form: Form::default(),
            mentions: Mentions::default(),
            temporaries: 0,
        }
    }

    pub fn write(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// Puts what has been written since `start` between two texts.
    pub fn surround(&mut self, start: usize, before: &str, after: &str) {
        self.text.insert_str(start, before);
        self.write(after);
    }

    /// Makes what has been written since `start` the arguments of a function that may take a note.
    pub fn ask_host(&mut self, start: usize, function: &str) {
        self.doubts += 1;
        self.surround(start, &format!("{function}("), ")");
    }

    /// Gives back what `write` wrote, to be placed by the caller.
    pub fn captured<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> (String, T) {
        let start = self.text.len();
        let result = write(self);
        (self.text.split_off(start), result)
    }

    /// Moves down to a span's line, so that errors and coverage point into the author's file.
    pub fn align(&mut self, span: &Span) {
        while self.line < span.line {
            self.text.push('\n');
            self.line += 1;
        }
    }

    /// Ends the statement before, if there is one.
    pub fn next_statement(&mut self) {
        if !self.text.trim_end().ends_with(['{', '|', ';']) {
            self.write(";");
        }
        self.scope.extend(self.pending.drain(..).map(|(path, fact)| (path, WrittenPart::Learnt(fact))));
    }

    /// Whether all the items are whole.
    pub fn separated<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> Fact,
    ) -> bool {
        let mut is_whole = true;
        for (at, item) in items.into_iter().enumerate() {
            self.write(if at == 0 { "" } else { "," });
            is_whole &= write(self, item).is_whole;
        }
        is_whole
    }

    /// What is bound or learnt inside is forgotten afterwards.
    pub fn scoped<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let (length, pending) = (self.scope.len(), std::mem::take(&mut self.pending));
        let result = write(self);
        self.scope.truncate(length);
        self.pending = pending;
        result
    }

    pub fn temporary(&mut self) -> String {
        self.temporaries += 1;
        format!("__{}", self.temporaries)
    }

    /// A variable's name as it is written out. regorus confuses one with a rule of that name, or with a keyword.
    pub fn rendered(&self, name: &str) -> String {
        let clashes = self.is_global(name) || KEYWORDS.contains(&name);
        format!("{name}{}", if clashes { "__" } else { "" })
    }

    pub fn declare(&mut self, name: &str) {
        self.enter(name, WrittenPart::Declared);
    }

    pub fn bind(&mut self, name: &str, fact: Fact) {
        self.enter(name, WrittenPart::Bound(fact));
    }

    fn enter(&mut self, name: &str, entry: WrittenPart) {
        self.pending.retain(|(path, _)| path.split('.').next() != Some(name));
        if name != "_" {
            self.scope.push((name.to_owned(), entry));
        }
    }

    /// Only of variables: `with` can change what any other path means.
    pub fn learn(&mut self, path: &[String], fact: Fact) {
        if path.first().is_some_and(|root| self.is_local(root)) {
            self.pending.push((path.join("."), fact));
        }
    }

    /// What is known of a variable, or of a path below one.
    pub fn recall(&self, path: &[String]) -> Fact {
        let (wanted, mut known) = (path.join("."), Fact::NONE);
        for (name, entry) in self.scope.iter().rev() {
            if let WrittenPart::Bound(fact) | WrittenPart::Learnt(fact) = entry
                && *name == wanted
            {
                known = known.and(fact);
            }
            if path.first() == Some(name) && !matches!(entry, WrittenPart::Learnt(_)) {
                break;
            }
        }
        known
    }

    fn local(&self, name: &str) -> Option<&WrittenPart> {
        let entries = self.scope.iter().rev().filter(|(own, _)| own == name).map(|(_, entry)| entry);
        entries.into_iter().find(|entry| !matches!(entry, WrittenPart::Learnt(_)))
    }

    pub fn is_local(&self, name: &str) -> bool {
        self.local(name).is_some()
    }

    pub fn is_global(&self, name: &str) -> bool {
        matches!(name, "input" | "data")
            || self.file.imports.contains_key(name)
            || self.file.signatures.has_name(self.file.package, name)
    }

    pub fn is_unbound(&self, name: &str) -> bool {
        self.local(name).map_or_else(|| !self.is_global(name), |entry| matches!(entry, WrittenPart::Declared))
    }

    /// Whether this is a variable, or a pattern holding one, that gets its value here.
    pub fn binds(&self, expr: &Expr) -> bool {
        pattern_names(expr).into_iter().any(|name| self.is_unbound(name))
    }

    /// Spells out the import or the package that a path starts in.
    pub fn qualified(&self, mut path: Vec<String>) -> Vec<String> {
        let Some(root) = path.first().filter(|root| !self.is_local(root)) else { return path };
        if let Some(import) = self.file.imports.get(root) {
            path.splice(..1, import.iter().cloned());
        } else if self.file.signatures.has_name(self.file.package, root) {
            path.splice(..0, self.file.package.split('.').map(str::to_owned));
        }
        path
    }
}
