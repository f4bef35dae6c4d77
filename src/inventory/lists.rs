//! The types that `terraform query` can list. `lists.txt` explains its rows.

use std::sync::LazyLock;

pub(super) struct List {
    pub type_name: &'static str,
    terms: Vec<&'static str>,
}

pub(super) static LISTS: LazyLock<Vec<List>> = LazyLock::new(|| {
    super::rows(include_str!("lists.txt")).map(|(type_name, terms)| List { type_name, terms }).collect()
});

impl List {
    pub(super) fn of(type_name: &str) -> Option<&'static Self> {
        LISTS.iter().find(|list| list.type_name == type_name)
    }

    pub(super) fn is(&self, flag: &str) -> bool {
        self.terms.contains(&flag)
    }

    /// The text of a term such as `import:TEXT`.
    pub(super) fn term(&self, name: &str) -> Option<&'static str> {
        self.terms.iter().find_map(|term| term.strip_prefix(name)?.strip_prefix(':'))
    }

    pub(super) fn parent(&self) -> Option<&'static Self> {
        Self::of(self.term("in")?)
    }

    /// The argument that names the parent, and the field of the parent that it takes.
    pub(super) fn link(&self) -> Option<(&'static str, &'static str)> {
        self.terms.iter().filter(|term| !term.contains(':')).find_map(|term| term.split_once('='))
    }

    pub(super) fn constants(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.terms.iter().filter_map(|term| term.split_once(":="))
    }
}

/// What a list of our own query file is called. Terraform does not say that a query has ended, so the name tells how
/// many lists a whole output has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ListName {
    /// The types of the file that have no parent.
    pub top_types: usize,
    /// The types that are listed in each object of this one.
    pub child_types: usize,
}

impl ListName {
    pub(super) fn parse(name: &str) -> Option<Self> {
        let (top, children) = name.strip_prefix("of_")?.split_once("_with_")?;
        Some(Self { top_types: top.parse().ok()?, child_types: children.parse().ok()? })
    }
}

impl std::fmt::Display for ListName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "of_{}_with_{}", self.top_types, self.child_types)
    }
}
