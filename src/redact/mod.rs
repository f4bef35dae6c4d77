//! The one step that keeps secrets out of every report.

mod context;
mod excerpt;
mod found;
mod names;
mod texts;

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::context::Context;
use self::found::Found;
use self::texts::Texts;
use crate::model::{
    Address, FileId, Finding, Kind, Results, Shape, Sources, Span, Stack, Step, Str, Unknown, Value, View,
};

pub const MASK: &str = "(sensitive)";

/// The secrets of one stack.
pub struct Secrets {
    texts: Texts,
    /// Where secrets are written, in order.
    values: FxHashMap<FileId, Vec<Span>>,
    /// The arguments that hold secrets, in order. Their quoted text may be part of one.
    arguments: FxHashMap<FileId, Vec<Span>>,
}

fn by_file(spans: Vec<Span>) -> FxHashMap<FileId, Vec<Span>> {
    let mut files: FxHashMap<FileId, Vec<Span>> = FxHashMap::default();
    spans.into_iter().for_each(|span| files.entry(span.file).or_default().push(span));
    for spans in files.values_mut() {
        spans.sort_unstable_by_key(|span| span.start);
        spans.dedup_by(|next, last| {
            let overlaps = next.start < last.end;
            last.end = if overlaps { last.end.max(next.end) } else { last.end };
            overlaps
        });
    }
    files
}

impl Secrets {
    pub fn of(stack: &Stack) -> Self {
        let found = Found::in_stack(stack);
        Self {
            texts: Texts::new(found.texts),
            values: by_file(found.values),
            arguments: by_file(found.arguments),
        }
    }

    /// The parts of a text that are known secrets, or are assigned to secret-like names.
    fn ranges_in(&self, text: &str) -> Vec<Range<usize>> {
        self.texts.find(text).chain(names::assigned_secrets(text)).chain(names::secret_lines(text)).collect()
    }

    pub fn scrub(&self, text: &str) -> String {
        masked(text, self.ranges_in(text), 0..0).0
    }

    /// The value at a path of a resource, with its secrets masked.
    pub fn mask(&self, address: &Address, path: &[Step], value: &Value) -> Value {
        let holder = Value::tuple(Vec::new());
        let steps = path.iter().enumerate();
        let context = steps.fold(Context::of_resource(address), |context, (at, step)| {
            context.enter(step, if at + 1 == path.len() { value } else { &holder })
        });
        self.mask_within(value, context)
    }

    fn mask_within(&self, value: &Value, context: Context) -> Value {
        let own = context.of(value);
        match value.kind() {
            Kind::Null(_) => value.clone(),
            Kind::Unknown(unknown) => {
                let each = |parts: &[Value]| parts.iter().map(|part| self.mask_within(part, own)).collect();
                let shape = match &unknown.shape {
                    Shape::Text(parts) => Shape::Text(each(parts)),
                    Shape::Elements(parts) => Shape::Elements(each(parts)),
                    Shape::Like(inner) => Shape::Like(self.mask_within(inner, own)),
                    Shape::Encoded(encoding, inner) => {
                        Shape::Encoded(*encoding, self.mask_within(inner, own))
                    }
                    _ => return value.clone(),
                };
                value.with_content(Unknown::clone(unknown).with_shape(shape).into())
            }
            _ if own.hides(value) => MASK.into(),
            Kind::String(text) => self.scrub(text).into(),
            // A set would fold masked elements into one.
            Kind::Seq(_) => Value::tuple(
                value.steps().map(|(step, item)| self.mask_within(item, own.enter(&step, item))).collect(),
            ),
            Kind::Map(map) if map.entries().iter().any(|(key, _)| !self.ranges_in(key).is_empty()) => {
                let entry = |(key, child): &(Str, Value)| {
                    (
                        self.scrub(key).into(),
                        self.mask_within(child, own.enter(&Step::Key(key.clone()), child)),
                    )
                };
                Value::object(map.entries().iter().map(entry).collect())
            }
            _ => value.map_children(|step, child| Some(self.mask_within(child, own.enter(step, child)))),
        }
    }

    fn clean(&self, finding: &mut Finding, address: Option<&Address>, sources: &Sources) {
        finding.message = self.scrub(&finding.message);
        finding.waiver = finding.waiver.as_ref().map(|reason| self.scrub(reason));
        finding.keys.iter_mut().for_each(|key| *key = self.scrub(key));
        finding.keys.dedup();
        for location in finding.location.iter_mut().chain(&mut finding.origin) {
            location.excerpt = self.excerpt(location, sources).map(Into::into);
        }
        for attribute in finding.drift.iter_mut().flat_map(|drift| &mut drift.attributes) {
            for value in
                [&mut attribute.recorded, &mut attribute.live].into_iter().chain(&mut attribute.planned)
            {
                *value =
                    address.map_or_else(|| MASK.into(), |address| self.mask(address, &attribute.path, value));
            }
            for step in &mut attribute.path.0 {
                *step = step.as_key().map_or_else(|| step.clone(), |key| self.scrub(key).as_str().into());
            }
        }
    }
}

/// Cleans what was found in one stack, and gives each finding its lines of source.
pub fn redact(stack: &Stack, results: &mut Results, sources: &Sources) {
    if results.findings.is_empty() && results.problems.is_empty() {
        return;
    }
    let secrets = Secrets::of(stack);
    let deployed = stack.resources.iter().filter(|resource| resource.view(View::Recorded).is_some());
    let addresses: FxHashMap<&Str, &Address> =
        deployed.map(|resource| (resource.address.text(), &resource.address)).collect();
    results.findings.par_iter_mut().with_min_len(64).for_each(|finding| {
        secrets.clean(finding, addresses.get(&finding.address).copied(), sources);
    });
    results.problems.iter_mut().for_each(|problem| problem.message = secrets.scrub(&problem.message));
}

/// The text with each range replaced by the mask, and where `followed` has moved to.
fn masked(text: &str, mut ranges: Vec<Range<usize>>, followed: Range<usize>) -> (String, Range<usize>) {
    ranges.retain(|range| !range.is_empty());
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, last| {
        let touches = next.start <= last.end;
        last.end = if touches { last.end.max(next.end) } else { last.end };
        touches
    });
    let (mut clean, mut done, mut moved) = (String::with_capacity(text.len()), 0, followed.clone());
    for range in ranges {
        clean.push_str(&text[done..range.start]);
        let start = clean.len();
        clean.push_str(MASK);
        if followed.start >= range.start {
            moved.start = followed.start.checked_sub(range.end).map_or(start, |past| clean.len() + past);
        }
        if followed.end > range.start {
            moved.end = clean.len() + followed.end.saturating_sub(range.end);
        }
        done = range.end;
    }
    clean.push_str(&text[done..]);
    (clean, moved)
}
