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

use self::configured::Index;
use self::inline::ModuleWaivers;
use self::ledger::Ledger;
pub(crate) use self::matching::{Context, StackWaivers};
use crate::config::{Waiver, parse_date};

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
