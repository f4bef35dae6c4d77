//! Which findings are new or worse in one view of a stack than in another.

use std::cell::LazyCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::additions::Additions;
use super::judge::{Judged, Judgement, StackEvaluator};
use super::offence::{Offence, spelling_for};
use super::subjects::ResourceIndex;
use crate::model::{Action, Diagnostic, Finding, Resource, Sources, Stack, Stage, Status, Value, View};
use crate::policy::catalogue::{Catalogue, Rule};
use crate::policy::pattern::{kind_matches, kind_of};
use crate::policy::position::StackPosition;
use crate::policy::usage::AttributeUsage;
use crate::provider;

/// A failure that a change brought in, or made worse.
pub(crate) struct Regression {
    /// On the later view, with only the keys that are new, if any is.
    pub finding: Finding,
    /// The changed resources that the rule read.
    pub culprits: Vec<StackPosition>,
}

/// The rules that fail on the live values and not, or less so, on those of `before`.
/// A rule on an unchanged resource can break through a related one.
pub(crate) fn live_regressions(
    catalogue: &Catalogue,
    stack: &Stack,
    before: View,
    changed: &FxHashSet<StackPosition>,
    sources: &Sources,
) -> (Vec<Regression>, Vec<Diagnostic>) {
    if changed.is_empty() {
        return (Vec::new(), Vec::new());
    }
    let kinds = kinds_at(stack, changed.iter().copied());
    let subjects = [View::Live, before].map(|view| ResourceIndex::new(stack, view));
    let evaluators = [
        StackEvaluator::new(stack, View::Live, &subjects[0], sources, &catalogue.require),
        StackEvaluator::new(stack, before, &subjects[1], sources, &catalogue.require),
    ];
    let culprits = |rule: &Rule, position: StackPosition| -> Vec<StackPosition> {
        if changed.contains(&position) {
            return vec![position];
        }
        if !relates_to(rule, &kinds) {
            return Vec::new();
        }
        // What is gone is related in only one of the views.
        let read = evaluators.iter().flat_map(|evaluator| {
            let subjects = evaluator.inputs.subjects;
            let reach = |subject| evaluator.inputs.reach(subject, &rule.metadata.related, None);
            subjects.at(position).into_iter().flat_map(reach).map(|read| subjects[read].position)
        });
        read.filter(|read| changed.contains(read)).collect()
    };
    let mut now = evaluators[0].judge(catalogue, &|rule, position| !culprits(rule, position).is_empty());
    now.judgements.retain(|judgement| {
        judgement.finding.status == Status::Fail && stack.resources[judgement.resource.0].recorded.is_some()
    });
    let earlier = Earlier::of(&evaluators[1], before, catalogue, now.judgements.iter());
    let regressions = now.judgements.into_iter().filter_map(|mut judgement| {
        let resource = &stack.resources[judgement.resource.0];
        match earlier.compare(&judgement, resource, View::Live) {
            Trend::Same => return None,
            Trend::New => {}
            Trend::Worse(old) => {
                let keys = &mut judgement.finding.keys;
                if keys.iter().any(|key| old.keys.binary_search(key).is_err()) {
                    keys.retain(|key| old.keys.binary_search(key).is_err());
                }
                judgement.finding.has_worsened = true;
            }
        }
        Some(Regression {
            culprits: culprits(judgement.rule, judgement.resource),
            finding: judgement.finding,
        })
    });
    (regressions.collect(), [now.problems, earlier.problems].concat())
}

/// For each judgement of the planned view, whether the plan is to answer for it. It is not for an old finding
/// whose values it leaves alone, so that old debt does not stop a hotfix.
pub(crate) fn blame_plan(
    catalogue: &Catalogue,
    stack: &Stack,
    judged: &mut Judged<'_>,
    sources: &Sources,
) -> Vec<bool> {
    let is_created = |resource: &Resource| {
        matches!(resource.action(), Some(Action::Create | Action::Replace | Action::ForgetAndCreate))
    };
    let kinds = kinds_at(
        stack,
        StackPosition::all(stack).filter(|(_, resource)| resource.is_changed()).map(|(at, _)| at),
    );
    let may_differ = |it: &Judgement<'_>| {
        let resource = &stack.resources[it.resource.0];
        // A live object has no source text, so a rule that searches the text would find nothing in it.
        let reads_source = it.rule.usage.get().is_some_and(AttributeUsage::reads_source);
        resource.live.is_some() && !reads_source && (resource.is_changed() || relates_to(it.rule, &kinds))
    };
    let mut earlier = Earlier { view: View::Live, findings: FxHashMap::default(), problems: Vec::new() };
    if judged.judgements.iter().any(may_differ) {
        let subjects = ResourceIndex::new(stack, View::Live);
        let mut evaluator = StackEvaluator::new(stack, View::Live, &subjects, sources, &catalogue.require);
        // A rule that tells the stages apart must be asked the same question twice.
        evaluator.inputs.stage = Stage::Plan;
        earlier = Earlier::of(
            &evaluator,
            View::Live,
            catalogue,
            judged.judgements.iter().filter(|it| may_differ(it)),
        );
    }
    let additions = LazyCell::new(|| Additions::of(stack));
    let blame = |it: &mut Judgement<'_>| {
        let resource = &stack.resources[it.resource.0];
        let trend = if may_differ(it) { earlier.compare(it, resource, View::Planned) } else { Trend::Same };
        it.finding.has_worsened = matches!(trend, Trend::Worse(_));
        let is_required = it.rule.usage.get().is_some_and(|usage| usage.mentions("require"));
        let is_put_to_use = resource.change.is_none() && additions.use_block(resource, is_required);
        // A plan records no earlier `prevent_destroy`, nor what an output referred to. Only a baseline can show that
        // such a failure is old.
        let may_be_new = it.finding.status == Status::Fail
            && (it.rule.usage.get().is_some_and(|usage| usage.mentions("prevent_destroy"))
                || (stack.withdraws_outputs && related_types(it.rule).any(|it| it.starts_with("output."))));
        is_created(resource)
            || may_be_new
            || is_put_to_use
            || !matches!(trend, Trend::Same)
            || changes_what_is_read(it, resource)
    };
    let blamed = judged.judgements.iter_mut().map(blame).collect();
    judged.problems.append(&mut earlier.problems);
    blamed
}

fn kinds_at(stack: &Stack, positions: impl Iterator<Item = StackPosition>) -> FxHashSet<String> {
    positions.map(|at| kind_of(&stack.resources[at.0].address)).collect()
}

fn relates_to(rule: &Rule, kinds: &FxHashSet<String>) -> bool {
    related_types(rule).any(|pattern| kinds.iter().any(|kind| kind_matches(pattern, kind)))
}

fn related_types(rule: &Rule) -> impl Iterator<Item = &str> {
    rule.metadata.related.values().flat_map(|relation| relation.types.iter()).map(|pattern| &**pattern)
}

/// Whether an update changes an argument, at any depth, that the rule names or objects to.
fn changes_what_is_read(judgement: &Judgement<'_>, resource: &Resource) -> bool {
    let (Some(Action::Update), Some(planned)) = (resource.action(), &resource.planned) else { return false };
    let (Some(live), Some(usage)) = (&resource.live, judgement.rule.usage.get()) else { return true };
    let steps = judgement.finding.paths.iter().flat_map(|path| path.iter());
    let offending: FxHashSet<&str> = steps.filter_map(|step| step.as_key()).collect();
    let reads = |name: &str| usage.mentions(name) || offending.contains(name);
    let schema = provider::schema(resource.address.mode, &resource.address.type_name);
    let null = Value::null();
    let mut names =
        live.entries().iter().chain(planned.entries()).map(|(name, _)| name).filter(|it| reads(it));
    names.any(|name| {
        let member = schema.and_then(|schema| schema.member(name));
        let before = live.get(name).unwrap_or(&null);
        let after = planned.get(name);
        let is_left_to_provider = member.is_some_and(|it| !it.settable || (it.computed && after.is_none()));
        let rendered = |value| spelling_for(value, member.and_then(|member| member.nested), &reads);
        !is_left_to_provider && after != Some(before) && rendered(before) != rendered(after.unwrap_or(&null))
    })
}

enum Trend<'a> {
    New,
    /// It failed before too, as this finding.
    Worse(&'a Finding),
    Same,
}

/// What the same rules find on the same resources in the earlier view.
struct Earlier<'c> {
    view: View,
    findings: FxHashMap<(&'c str, StackPosition), Finding>,
    problems: Vec<Diagnostic>,
}

fn key_of<'c>(judgement: &Judgement<'c>) -> (&'c str, StackPosition) {
    (&judgement.rule.metadata.info.id, judgement.resource)
}

impl<'c> Earlier<'c> {
    fn of<'j, 'r: 'j>(
        evaluator: &StackEvaluator<'_>,
        view: View,
        catalogue: &'c Catalogue,
        later: impl Iterator<Item = &'j Judgement<'r>>,
    ) -> Self {
        let wanted: FxHashSet<_> = later.map(key_of).collect();
        let Judged { judgements, problems } = evaluator
            .judge(catalogue, &|rule, position| wanted.contains(&(&*rule.metadata.info.id, position)));
        let findings = judgements.into_iter().map(|it| (key_of(&it), it.finding)).collect();
        Self { view, findings, problems }
    }

    /// By the measures of a baseline: the status, the keys, the number of offences, and what offends.
    fn compare<'s>(&'s self, later: &Judgement<'c>, resource: &Resource, view: View) -> Trend<'s> {
        let now = &later.finding;
        let old = match self.findings.get(&key_of(later)) {
            Some(_) if now.status == Status::Unknown => return Trend::Same,
            Some(old) if old.status == Status::Fail => old,
            _ => return Trend::New,
        };
        let offences = |finding: &Finding, view| -> FxHashSet<String> {
            let each = resource.view(view).into_iter().flat_map(|it| Offence::at_each(it, &finding.paths));
            each.flat_map(|offence| offence.spellings(|_, value| value.clone())).collect()
        };
        let is_same = now.keys.iter().all(|key| old.keys.binary_search(key).is_ok())
            && now.repeats <= old.repeats
            && offences(now, view).is_subset(&offences(old, self.view));
        if is_same { Trend::Same } else { Trend::Worse(old) }
    }
}
