//! One change to a file, by its meaning. Two findings that need the same change share it.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use serde_json::Value as Json;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edit {
    /// Canonical.
    pub file: Arc<Path>,
    pub change: Change,
}

/// Offsets are in the file's text. A block is known by where its header starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Change {
    Replace {
        literal: Range<usize>,
        value: Json,
    },
    Insert {
        into: Container,
        item: Item,
    },
    /// Wraps an expression in `merge`.
    Merge {
        expression: Range<usize>,
        key: String,
        value: Json,
    },
    AddResource {
        after: usize,
        header: String,
        items: Vec<Item>,
    },
    RemoveBlock {
        block: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Container {
    Block(usize),
    Object(Range<usize>),
    File,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    /// A name and the text of its expression.
    Argument(String, String),
    /// A map that is not there yet. Those of one name become one.
    Map(String, Json),
    /// A block that is not there yet. Those of one name become one.
    Block(String, Vec<Item>),
    /// One more of a repeated block.
    Element(String, Vec<Item>),
}

impl Item {
    pub(super) fn name(&self) -> &str {
        let (Self::Argument(name, _) | Self::Map(name, _) | Self::Block(name, _) | Self::Element(name, _)) =
            self;
        name
    }
}

/// Why something is left as it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Obstacle {
    #[error("it needs --unsafe, since it replaces the object, can cut off its users or cannot be undone")]
    Unsafe,
    #[error("it needs --unsafe, since the live value breaks {0}")]
    BreaksRule(String),
    #[error("the value is computed, and not written out anywhere")]
    Computed,
    #[error("it would take an edit of a fetched module, a generated file or a file outside the project")]
    NotEditable,
    #[error("only a value that is there already can be edited in a JSON file")]
    Json,
    #[error("the provider has no such argument")]
    NotInSchema,
    #[error("the live value may hold a secret")]
    Secret,
    #[error("no stack of the template gives the planned value; give the plan's --var-file or --stack")]
    OtherTemplate,
    #[error("its stack has errors")]
    BrokenStack,
    #[error("the edit would also change {0}")]
    ChangesOther(String),
    #[error("the edit would bring in {0}")]
    BringsIn(String),
    #[error("the edit would not be enough")]
    NotEnough,
}
