//! Waivers, from the configuration and from comments. `docs/waivers.md` describes them.

mod configured;
mod foreign;
mod inline;
mod ledger;
mod matching;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::SystemTime;

use chrono::NaiveDate;
use rustc_hash::FxHashMap;

pub use self::configured::Configured;
use self::configured::Index;
use self::inline::ModuleWaivers;
use self::ledger::Ledger;
pub use self::matching::{Context, StackWaivers};
use crate::model::{Diagnostic, Location};
use crate::policy::wildcard_matches;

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
    pub(super) key: String,
}

impl Waiver {
    /// `offset` is where it is in its file.
    pub fn new(rule: String, reason: String, location: Location, offset: usize) -> Self {
        let key = format!("{}@{offset}", location.path);
        Self { rule, reason, until: None, attribute: None, location, key }
    }

    fn is_expired(&self, today: NaiveDate) -> bool {
        self.until.is_some_and(|until| until < today)
    }

    fn expiry_warning(&self, today: NaiveDate) -> Option<Diagnostic> {
        let until = self.until.filter(|_| self.is_expired(today))?;
        Some(self.warning(format!("this waiver expired after {until}, so it no longer counts")))
    }

    fn warning(&self, message: String) -> Diagnostic {
        Diagnostic::warning(message, Some(self.location.clone()))
    }

    fn covers_key(&self, key: &str) -> bool {
        self.attribute.as_deref().is_none_or(|attribute| {
            let mut holders = key.match_indices(['.', '[']).map(|(end, _)| &key[..end]).chain([key]);
            holders.any(|holder| wildcard_matches(attribute, holder))
        })
    }
}

pub fn parse_date(text: &str) -> Option<NaiveDate> {
    NaiveDate::parse_from_str(text, "%Y-%m-%d").ok().filter(|_| text.len() == "2027-06-30".len())
}

/// What one run knows of its waivers.
pub struct Waivers {
    today: NaiveDate,
    index: OnceLock<Index>,
    /// By the module's directory.
    inline: Mutex<FxHashMap<PathBuf, Arc<OnceLock<Arc<ModuleWaivers>>>>>,
    ledger: Mutex<Ledger>,
}

impl Default for Waivers {
    fn default() -> Self {
        let today = chrono::DateTime::<chrono::Utc>::from(SystemTime::now()).date_naive();
        Self { today, index: OnceLock::new(), inline: Mutex::default(), ledger: Mutex::default() }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
