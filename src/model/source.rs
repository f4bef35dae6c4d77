//! Files that were read, and places in them.

use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use super::Str;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileId(NonZeroU32);

/// A byte range of a file in [`Sources`]. Small enough for every value to carry one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        let offset = |at: usize| u32::try_from(at).unwrap_or(u32::MAX);
        Self { file, start: offset(range.start), end: offset(range.end) }
    }

    pub fn contains(self, other: Self) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileRole {
    /// Source of a module in the project.
    Template,
    /// Source of a module that `init` downloaded: nothing a person would edit.
    Downloaded,
    /// Values supplied for variables.
    Variables,
    /// A plan, state or anything else whose text is never shown.
    Data,
}

#[derive(Debug)]
pub struct SourceFile {
    pub id: FileId,
    /// Relative to the project root, with forward slashes.
    pub path: Str,
    pub role: FileRole,
    pub text: String,
    /// For generated text, what generates it. Reports show that place for all of the text.
    pub generated_by: Option<Span>,
    line_starts: OnceLock<Vec<usize>>,
    /// The characters before each multiple of `STRIDE` bytes, for files with very long lines.
    character_counts: OnceLock<Vec<usize>>,
}

impl SourceFile {
    /// The line of a byte offset, from 1.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|start| *start <= offset)
    }

    /// The bytes of a line, without its line break.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let starts = self.line_starts();
        let start = starts.get(line.saturating_sub(1)).copied().unwrap_or(self.text.len());
        let end = starts.get(line.max(1)).copied().unwrap_or(self.text.len());
        start..start + self.text[start..end].trim_end_matches(['\r', '\n']).len()
    }

    /// The line and the column of a byte offset, both from 1.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        let line = self.line_of(offset);
        (line, self.characters_in(self.line_range(line).start..offset) + 1)
    }

    fn characters_in(&self, range: Range<usize>) -> usize {
        const STRIDE: usize = 4096;
        let count = |bytes: &[u8]| bytes.iter().filter(|byte| **byte & 0xc0 != 0x80).count();
        let bytes = self.text.as_bytes();
        if range.len() <= STRIDE {
            return count(&bytes[range]);
        }
        let counts = self.character_counts.get_or_init(|| {
            let running = bytes.chunks(STRIDE).scan(0, |total, chunk| {
                *total += count(chunk);
                Some(*total)
            });
            std::iter::once(0).chain(running).collect()
        });
        let before = |at: usize| counts[at / STRIDE] + count(&bytes[at - at % STRIDE..at]);
        before(range.end) - before(range.start)
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let breaks = memchr::memchr_iter(b'\n', self.text.as_bytes());
            std::iter::once(0).chain(breaks.map(|at| at + 1)).collect()
        })
    }
}

/// Every file of one run. Ids depend on timing, so nothing may be ordered by them.
#[derive(Debug, Default)]
pub struct Sources(RwLock<Vec<Arc<SourceFile>>>);

impl Sources {
    pub fn add(&self, path: Str, role: FileRole, text: String) -> Arc<SourceFile> {
        self.insert(path, role, text, None)
    }

    /// Adds text that the block at `by` generates.
    pub fn add_generated(&self, by: Span, text: String) -> Arc<SourceFile> {
        let (path, role) =
            self.file(by.file).map_or(("".into(), FileRole::Data), |it| (it.path.clone(), it.role));
        self.insert(path, role, text, Some(by))
    }

    fn insert(&self, path: Str, role: FileRole, text: String, generated_by: Option<Span>) -> Arc<SourceFile> {
        let mut files = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let id = FileId(NonZeroU32::MIN.saturating_add(u32::try_from(files.len()).unwrap_or(u32::MAX)));
        let file = Arc::new(SourceFile {
            id,
            path,
            role,
            text,
            generated_by,
            line_starts: OnceLock::new(),
            character_counts: OnceLock::new(),
        });
        files.push(file.clone());
        file
    }

    pub fn file(&self, id: FileId) -> Option<Arc<SourceFile>> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).get(id.0.get() as usize - 1).cloned()
    }

    pub fn locate(&self, span: Span) -> Option<Location> {
        let file = self.file(span.file)?;
        if let Some(by) = file.generated_by {
            return self.locate(by);
        }
        let start = file.text.floor_char_boundary(span.start as usize);
        let line = file.line_of(start);
        let bounds = file.line_range(line);
        let start = start.min(bounds.end);
        let end = file.text.floor_char_boundary(span.end as usize).clamp(start, bounds.end);
        let column = |at: usize| file.characters_in(bounds.start..at) + 1;
        let (first, last) = (column(start), column(end));
        Some(Location {
            path: file.path.clone(),
            line,
            columns: first..last.max(first + 1),
            span: Some(span),
            excerpt: None,
        })
    }
}

/// A place on one line, as reports show it. GitHub hides an alert unless all its lines are in the
/// diff, so a span of several lines is cut to its first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub path: Str,
    pub line: usize,
    /// In code points, from 1.
    pub columns: Range<usize>,
    pub span: Option<Span>,
    /// Set by the redaction step, which is the only way from a file's text to a report.
    pub excerpt: Option<Arc<Excerpt>>,
}

/// A line of source that is safe to show.
#[derive(Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub text: String,
    /// The bytes to underline.
    pub marked: Range<usize>,
}

impl Location {
    /// A line of a file whose text is not kept.
    pub fn line(path: Str, line: usize) -> Self {
        Self { path, line, columns: 1..2, span: None, excerpt: None }
    }

    /// Whether it marks specific text, and is not just a fallback to a file or line. It does not use spans,
    /// since a report that was read back has none.
    pub fn is_exact(&self) -> bool {
        self.excerpt.is_some() || self.columns != (1..2)
    }

    /// The key for sorting locations.
    pub fn position(&self) -> (&str, usize, usize) {
        (&self.path, self.line, self.columns.start)
    }
}
