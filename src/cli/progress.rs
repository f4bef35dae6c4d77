//! How far a slow run has got, on standard error: a bar on a terminal, else a line for each finished stack.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::report::printable;
use crate::run::{Gathered, Progress};

/// Drop it before the report is written: that clears the bar.
pub(crate) struct ProgressDisplay {
    bar: ProgressBar,
    total: usize,
    done: Mutex<usize>,
}

impl ProgressDisplay {
    pub(crate) fn new(total: usize) -> Self {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} stacks, {elapsed} {wide_msg}");
        let bar = ProgressBar::new(total as u64)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(250));
        }
        Self { bar, total, done: Mutex::new(0) }
    }
}

impl Progress for ProgressDisplay {
    fn finished(&self, stack: &str, gathered: &Gathered) {
        let line = format!("{}: {}", printable(stack), outcome(gathered));
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += 1;
        if self.bar.is_hidden() {
            let _ = writeln!(io::stderr(), "[{done}/{}] {line}", self.total);
        } else {
            self.bar.set_message(line);
            self.bar.inc(1);
        }
    }
}

fn outcome(gathered: &Gathered) -> &'static str {
    match (gathered.count_errors(), gathered.count_stacks()) {
        (1.., _) => "failed",
        (_, 0) => "not checked",
        _ => "done",
    }
}
