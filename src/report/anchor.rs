//! A code host can only pin a result to a file that is in the repository.

use super::Report;
use super::wording::place;
use crate::model::{Location, Str};

pub(crate) struct Anchor {
    pub location: Location,
    /// The real place, if that is inside an archive, downloaded or outside the project.
    pub instead_of: Option<String>,
}

impl Anchor {
    /// `None` if no file holds the place, as for a plan on standard input.
    pub(crate) fn of(location: Option<&Location>, report: &Report<'_>) -> Option<Self> {
        let location = location?;
        let holds = |archive: &&Str| {
            location.path.strip_prefix(&***archive).is_some_and(|rest| rest.starts_with('/'))
        };
        match report.results.archives.iter().find(holds) {
            _ if location.path.starts_with("../") || location.path.contains("://") => None,
            None => Some(Self { location: location.clone(), instead_of: None }),
            Some(archive) => {
                Some(Self { location: Location::line(archive.clone(), 1), instead_of: Some(place(location)) })
            }
        }
    }

    /// For consumers that drop an entry with no file, or refuse the whole report.
    pub(crate) fn required(location: Option<&Location>, report: &Report<'_>) -> Self {
        Self::of(location, report).unwrap_or_else(|| Self {
            location: Location::line((report.stand_in)().unwrap_or_else(|| ".".into()), 1),
            instead_of: location.map(place),
        })
    }

    /// Names the real place first, if this is not it.
    pub(crate) fn introduce(&self, text: String) -> String {
        match &self.instead_of {
            Some(place) => format!("{place}: {text}"),
            None => text,
        }
    }
}
