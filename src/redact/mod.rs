//! The one step that keeps secrets out of every report.

mod context;
mod excerpt;
mod names;

use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::context::{Context, Secrecy};
use crate::model::{
    Address, Encoding, FileId, Finding, Kind, Resource, Results, Shape, Sources, Span, Stack, Step, Str,
    Value, View,
};

pub const MASK: &str = "(sensitive)";

/// The secrets of one stack.
pub struct Secrets {
    /// `None` if there are none.
    texts: Option<AhoCorasick>,
    /// Where secrets are written, in order.
    values: FxHashMap<FileId, Vec<Span>>,
    /// The arguments that hold secrets, in order. Their quoted text may be part of one.
    arguments: FxHashMap<FileId, Vec<Span>>,
}

#[derive(Default)]
struct Found {
    texts: Vec<Str>,
    values: Vec<Span>,
    arguments: Vec<Span>,
}

impl Found {
    fn join(mut self, mut other: Self) -> Self {
        self.texts.append(&mut other.texts);
        self.values.append(&mut other.values);
        self.arguments.append(&mut other.arguments);
        self
    }

    /// `on_secret` gets the path of each secret that is not inside another.
    fn gather(
        &mut self,
        value: &Value,
        context: Context,
        path: &mut Vec<Step>,
        on_secret: &mut dyn FnMut(&[Step]),
    ) {
        let own = context.of(value);
        if own.secrecy != Secrecy::None {
            self.values.extend(value.origin().filter(|_| value.depth() == 0 || value.is_unknown()));
            if value.depth() == 0 || value.is_unknown() {
                on_secret(path);
            }
        }
        match value.kind() {
            Kind::String(text) if own.secrecy.is_worth_scrubbing(text) => self.texts.push(text.clone()),
            Kind::Number(number)
                if own.secrecy == Secrecy::Certain && own.secrecy.is_worth_scrubbing(&number.to_string()) =>
            {
                self.texts.push(number.to_string().into());
            }
            Kind::Unknown(unknown) => match &unknown.shape {
                Shape::Elements(parts) => self.gather(&Value::tuple(parts.clone()), own, path, on_secret),
                // A mark may come from one piece of the text, and the others need not be secret.
                Shape::Text(parts) => {
                    parts.iter().for_each(|part| self.gather(part, context, path, &mut |_| {}))
                }
                Shape::Like(inner) | Shape::Encoded(Encoding::Base64, inner) => {
                    self.gather(inner, own, path, on_secret)
                }
                Shape::Encoded(_, content) => self.gather(content, context.in_document(), path, on_secret),
                _ => {}
            },
            _ => {
                for (step, child) in
                    value.steps().filter(|(_, child)| !child.is_null() && child.as_str() != Some(""))
                {
                    let inner = own.enter(&step, child);
                    path.push(step);
                    self.gather(child, inner, path, on_secret);
                    path.pop();
                }
            }
        }
    }

    fn in_resource(mut self, resource: &Resource) -> Self {
        let mut previous = None;
        let mut arguments = Vec::new();
        let views = [&resource.planned, &resource.live, &resource.recorded, &resource.declared];
        for values in views.into_iter().flatten() {
            if previous.is_some_and(|previous: &Value| {
                previous == values && previous.deep_marks() == values.deep_marks()
            }) {
                continue;
            }
            let mut on_secret = |path: &[Step]| {
                let place = resource.declaration.as_ref().and_then(|declaration| {
                    declaration
                        .place(values, path)
                        .filter(|place| declaration.blocks.iter().all(|block| block.header != place.written))
                });
                arguments.extend(place.map(|place| place.written));
            };
            self.gather(values, Context::of_resource(&resource.address), &mut Vec::new(), &mut on_secret);
            previous = Some(values);
        }
        self.arguments.append(&mut arguments);
        self
    }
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
        let in_resources =
            stack.resources.par_iter().with_min_len(256).fold(Found::default, Found::in_resource);
        let mut found = in_resources.reduce(Found::default, Found::join);
        for value in stack.sensitive.iter().chain([&Value::object(stack.variables.clone())]) {
            found.gather(value, Context::default(), &mut Vec::new(), &mut |_| {});
        }
        // A message or a nested document may spell a secret with escapes.
        let quoted =
            |text: &Str| Some(serde_json::to_string(text).ok()?.strip_prefix('"')?.strip_suffix('"')?.into());
        let escaped: Vec<Str> =
            found.texts.iter().filter(|text| text.contains(['"', '\\', '\n'])).filter_map(quoted).collect();
        found.texts.extend(escaped);
        found.texts.sort_unstable();
        found.texts.dedup();
        let build = || {
            AhoCorasick::builder()
                .kind(Some(AhoCorasickKind::NoncontiguousNFA))
                .build(found.texts.iter().map(|text| text.as_bytes()))
                .ok()
        };
        let texts = (!found.texts.is_empty()).then(build).flatten();
        Self { texts, values: by_file(found.values), arguments: by_file(found.arguments) }
    }

    /// The parts of a text that are known secrets, or are assigned to secret-like names.
    fn ranges_in(&self, text: &str) -> Vec<Range<usize>> {
        // A short secret may also be part of an ordinary word.
        let stands_alone = |range: &Range<usize>| {
            let is_word = |c: char| c.is_alphanumeric() || c == '_';
            range.len() >= 8
                || !(text[..range.start].ends_with(is_word) || text[range.end..].starts_with(is_word))
        };
        let known =
            self.texts.iter().flat_map(|texts| texts.find_overlapping_iter(text)).map(|found| found.range());
        known.filter(stands_alone).chain(names::assigned_secrets(text)).collect()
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
            Kind::Null(_) | Kind::Unknown(_) => value.clone(),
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
