//! What the template says about a resource besides its values: where each is written, and its lifecycle.

use super::{Path, Shape, Span, Step, Str, Value};

/// Shared by all instances of one block.
#[derive(Debug)]
pub struct Declaration {
    /// The block itself first, then the blocks nested in it, at any depth.
    pub blocks: Vec<BlockLayout>,
    pub ignored: IgnoredChanges,
}

#[derive(Debug)]
pub struct BlockLayout {
    /// The type and labels. It is also the origin of each value that the block gives.
    pub header: Span,
    /// Each attribute from its name to the end of its value, and the header of the first nested block of a name.
    pub members: Vec<(Str, Span)>,
}

/// `lifecycle.ignore_changes`.
#[derive(Debug)]
pub enum IgnoredChanges {
    All,
    Paths(Vec<Path>),
}

impl IgnoredChanges {
    pub fn covers(&self, path: &[Step]) -> bool {
        match self {
            Self::All => true,
            Self::Paths(ignored) => ignored.iter().any(|ignored| path.starts_with(ignored)),
        }
    }
}

/// Where to edit a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// In the resource's own block.
    pub written: Span,
    /// Where the value came from, if that is elsewhere: a variable, a local or a module argument.
    pub origin: Option<Span>,
}

impl Declaration {
    /// Follows `path` through `values` as far as it goes. What is unset is placed at the block that lacks it.
    pub fn place(&self, values: &Value, path: &[Step]) -> Option<Place> {
        let mut block = self.blocks.first();
        let mut place = Place { written: block?.header, origin: None };
        let mut value = values;
        for step in path {
            if let Some(layout) = block.take() {
                match layout.members.iter().find(|(name, _)| Some(&**name) == step.as_key()) {
                    Some((_, span)) => place.written = *span,
                    None => break,
                }
            }
            let child = match (value.as_unknown().map(|unknown| &unknown.shape), step) {
                (Some(Shape::Elements(elements)), Step::Index(at)) => elements.get(*at),
                _ => value.child(step),
            };
            let Some(child) = child else { break };
            value = child;
            let Some(origin) = value.origin() else { continue };
            block = self.blocks.iter().find(|layout| layout.header == origin);
            if block.is_some() {
                place = Place { written: origin, origin: None };
            } else if !place.written.contains(origin) {
                place.origin = Some(origin);
            } else if origin.end < place.written.end {
                // An element inside the attribute, which may be on a line of its own.
                place = Place { written: origin, origin: None };
            }
        }
        Some(place)
    }
}
