//! One waiver, whether the configuration or a comment holds it.

use chrono::NaiveDate;

use crate::model::{Code, Diagnostic, Location, wildcard};

#[derive(Debug)]
pub struct Waiver {
    /// An id, or a pattern of them.
    pub rule: String,
    pub reason: String,
    /// The last day on which it counts, in UTC.
    pub until: Option<NaiveDate>,
    /// A drifted attribute, or a key of a finding, with all that is under it.
    pub attribute: Option<String>,
    pub location: Location,
    /// Tells it from other waivers, in every shard alike.
    pub key: String,
}

impl Waiver {
    /// `offset` is where it is in its file.
    pub fn new(rule: String, reason: String, location: Location, offset: usize) -> Self {
        let key = format!("{}@{offset}", location.path);
        Self { rule, reason, until: None, attribute: None, location, key }
    }

    pub fn is_expired(&self, today: NaiveDate) -> bool {
        self.until.is_some_and(|until| until < today)
    }

    pub fn expiry_warning(&self, today: NaiveDate) -> Option<Diagnostic> {
        let until = self.until.filter(|_| self.is_expired(today))?;
        Some(self.warning(
            Code::ExpiredWaiver,
            format!("this waiver expired after {until}, so it no longer counts"),
        ))
    }

    pub fn warning(&self, code: Code, message: String) -> Diagnostic {
        Diagnostic::warning(code, message, Some(self.location.clone()))
    }

    pub fn covers_key(&self, key: &str) -> bool {
        self.attribute.as_deref().is_none_or(|attribute| {
            let mut holders = key.match_indices(['.', '[']).map(|(end, _)| &key[..end]).chain([key]);
            holders.any(|holder| wildcard::matches(attribute, holder))
        })
    }
}

pub fn parse_date(text: &str) -> Option<NaiveDate> {
    NaiveDate::parse_from_str(text, "%Y-%m-%d").ok().filter(|_| text.len() == "2027-06-30".len())
}

/// A `[[waiver]]`, with the patterns that say where it applies.
#[derive(Debug)]
pub struct Configured {
    pub waiver: Waiver,
    pub address: String,
    pub stack: Option<String>,
}
