//! One file per format, all fed by the same redacted results.

mod difference;
mod groups;
pub mod inspection;
mod json;
mod printable;
mod sarif;
mod summary;
mod text;

use std::io::{self, Write};

pub use printable::printable;

use crate::model::{Job, Results};
use crate::verdict::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Sarif,
}

pub struct Report<'a> {
    pub job: Job,
    pub verdict: Verdict,
    pub results: &'a Results,
}

impl Report<'_> {
    pub fn write(&self, format: Format, colour: bool, out: &mut dyn Write) -> io::Result<()> {
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        match format {
            Format::Text => text::write(self, colour, &mut out),
            Format::Json => json::write(self, &mut out),
            Format::Sarif => sarif::write(self, &mut out),
        }?;
        out.flush()
    }
}
