//! How far a stack is on its way to being deployed.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Resources have planned values only.
    Template,
    /// Resources have every view that exists for them.
    Plan,
    /// Resources have recorded values, and live ones when a refresh is known: a second state or a
    /// refresh-only plan. Nothing says what the next deploy does.
    State,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Template => "template",
            Self::Plan => "plan",
            Self::State => "state",
        }
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
