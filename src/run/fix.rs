//! `driftgate fix`: from the findings of a scan or an audit to edited files.

use std::collections::BTreeSet;
use std::path::PathBuf;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Session, Target, readings};
use crate::fix::{
    Attempt, EditedFile, Files, Goal, Obstacle, Planner, Search, Snapshot, Supplier, adoption, import_blocks,
};
use crate::model::{
    Address, Finding, Import, NextDeploy, Replacement, Resource, Results, Safety, Stack, Status, Step, Str,
};
use crate::policy::{self, Judgement};
use crate::redact::Secrets;
use crate::template::Project;
use crate::terragrunt::Rereader;

/// What `fix` would do. Nothing has been written yet.
#[derive(Default)]
pub struct Fixes {
    pub files: Vec<EditedFile>,
    /// Findings, or drifted attributes.
    pub made: usize,
    pub imports: usize,
    /// The position of each finding that stays although it has a fix, and why.
    pub left_out: Vec<(usize, Obstacle)>,
    /// Of the stacks that read the files.
    pub secrets: Vec<Secrets>,
}

/// What one stack could do for the finding at a position.
type Planned = (usize, Result<Attempt, Obstacle>);

/// A stack as it is on disk.
struct Judged {
    snapshot: Snapshot,
    secrets: Secrets,
    planned: Vec<Planned>,
}

/// Plans the attempts in one stack, which it is given with its position and its judgements.
type Plan<'a> = dyn Fn(&Planner<'_>, usize, &Stack, &[Judgement<'_>]) -> Vec<Planned> + Sync + 'a;

fn is_open(finding: &Finding) -> bool {
    finding.status == Status::Fail
        || (finding.status == Status::Baselined && finding.underlying == Some(Status::Fail))
}

fn first_name(path: &[Step]) -> Option<Str> {
    Some(path.first()?.as_key()?.into())
}

impl Session {
    pub fn has_scanned_templates(&self) -> bool {
        self.scanned.get().is_some_and(|targets| !targets.is_empty())
    }

    /// Mends what a scan found, baselined findings too, and gives each mended finding its edits.
    pub fn mend(&self, results: &mut Results, most: Safety) -> Fixes {
        let fixable =
            results.findings.iter().enumerate().filter(|(_, it)| is_open(it) && it.fixable.is_some());
        let (wanted, unwanted): (Vec<_>, Vec<_>) = fixable.partition(|(_, it)| it.fixable <= Some(most));
        let positions: FxHashMap<_, _> =
            wanted.iter().map(|(at, it)| ((&it.stack, &it.address, &it.rule.id), *at)).collect();
        let names: FxHashSet<&Str> = wanted.iter().map(|(_, it)| &it.stack).collect();
        let targets =
            self.scanned.get().into_iter().flatten().filter(|it| names.contains(&it.name)).cloned().collect();
        let plan = |planner: &Planner<'_>, stack_at: usize, stack: &Stack, judgements: &[Judgement<'_>]| {
            let attempt = |Judgement { finding, resource, mend, .. }: &Judgement<'_>| {
                let at = *positions.get(&(&finding.stack, &finding.address, &finding.rule.id))?;
                let (resource, mend) = (&stack.resources[resource.0], mend.as_ref()?);
                let own = &resource.address;
                let sibling = |type_name: &str| {
                    Address::new(
                        own.module.clone(),
                        own.mode,
                        type_name.into(),
                        own.name.clone(),
                        own.key.clone(),
                    )
                };
                let attempt = planner.mend(resource, mend).map(|choices| Attempt {
                    stack: stack_at,
                    address: finding.address.clone(),
                    goal: Goal::Mend(finding.rule.id.clone()),
                    attributes: mend.values.iter().filter_map(|(path, _)| first_name(path)).collect(),
                    additions: mend.siblings.iter().map(|it| sibling(&it.type_name).text().clone()).collect(),
                    choices,
                });
                Some((at, attempt))
            };
            judgements.iter().filter_map(attempt).collect()
        };
        let files = Files::new(&self.project);
        let (mut fixes, made) = self.verified(&files, targets, &plan);
        let answered: FxHashSet<usize> =
            made.iter().map(|(at, _)| *at).chain(fixes.left_out.iter().map(|(at, _)| *at)).collect();
        let unreached = wanted
            .iter()
            .filter(|(at, _)| !answered.contains(at))
            .map(|(at, _)| (*at, Obstacle::NotEditable));
        fixes.left_out.extend(unreached.chain(unwanted.iter().map(|(at, _)| (*at, Obstacle::Unsafe))));
        made.into_iter().for_each(|(at, replacements)| results.findings[at].fix = replacements);
        fixes
    }

    /// Writes the live values that the next deploy would overwrite into the templates, and imports what is unmanaged.
    pub fn adopt(&self, results: &Results, most: Safety) -> Fixes {
        let mut drifted = FxHashMap::<&Str, Vec<(usize, &Finding)>>::default();
        let is_overwritten = |deploy| matches!(deploy, NextDeploy::Revert | NextDeploy::Replace);
        let mut stacks = Vec::new();
        for (at, finding) in results.findings.iter().enumerate().filter(|(_, it)| is_open(it)) {
            if finding
                .drift
                .as_ref()
                .is_some_and(|it| it.attributes.iter().any(|it| is_overwritten(it.next_deploy)))
            {
                drifted
                    .entry(&finding.stack)
                    .or_insert_with(|| {
                        stacks.push(finding);
                        Vec::new()
                    })
                    .push((at, finding));
            }
        }
        let target_of = |finding: &Finding| {
            self.target_of_plan(&finding.stack, finding.other_stack_names.environment.as_ref())
        };
        let (found, lost): (Vec<_>, Vec<_>) =
            stacks.into_iter().map(|it| (&it.stack, target_of(it))).partition(|(_, it)| it.is_some());
        let plan = |planner: &Planner<'_>, stack_at: usize, stack: &Stack, _: &[Judgement<'_>]| {
            let resources: FxHashMap<&Str, &Resource> =
                stack.resources.iter().map(|it| (it.address.text(), it)).collect();
            let mut planned = Vec::new();
            for (at, finding) in
                found.get(stack_at).and_then(|(name, _)| drifted.get(name)).into_iter().flatten()
            {
                for attribute in finding
                    .drift
                    .iter()
                    .flat_map(|it| &it.attributes)
                    .filter(|it| is_overwritten(it.next_deploy))
                {
                    let resource = resources.get(&finding.address).ok_or(Obstacle::OtherTemplate);
                    let attempt =
                        resource.and_then(|it| adoption(planner, it, attribute)).map(|choices| Attempt {
                            stack: stack_at,
                            address: finding.address.clone(),
                            goal: Goal::Adopt { may_break_rules: most == Safety::Unsafe },
                            attributes: first_name(&attribute.path).into_iter().collect(),
                            additions: Vec::new(),
                            choices,
                        });
                    planned.extend(
                        (!attempt.as_ref().is_ok_and(|it| it.choices.is_empty())).then_some((*at, attempt)),
                    );
                }
            }
            planned
        };
        let files = Files::new(&self.project);
        let (mut fixes, _) =
            self.verified(&files, found.iter().filter_map(|(_, it)| it.clone()).collect(), &plan);
        let unplaced = lost.iter().filter_map(|(name, _)| drifted.get(name)).flatten();
        fixes.left_out.extend(unplaced.map(|(at, _)| (*at, Obstacle::OtherTemplate)));
        self.import(&files, results, &mut fixes);
        fixes
    }

    /// Into the template of the first input.
    fn import(&self, files: &Files<'_>, results: &Results, fixes: &mut Fixes) {
        let unmanaged = results.findings.iter().enumerate().filter(|(_, it)| is_open(it));
        let (positions, imports): (Vec<usize>, Vec<&Import>) =
            unmanaged.filter_map(|(at, it)| Some((at, it.import.as_ref()?))).unzip();
        if imports.is_empty() {
            return;
        }
        let target = self
            .first_stack
            .get()
            .and_then(|name| self.targets_of_plan(name).into_iter().find(|it| it.module().is_some()));
        match target.and_then(|target| Some((target.evaluate(&self.project).ok()?, target))) {
            Some((stack, target)) => {
                if let Some((file, count)) = import_blocks(files, &target.path, &stack, &imports) {
                    fixes.files.push(file);
                    fixes.imports = count;
                }
            }
            None => fixes.left_out.extend(positions.into_iter().map(|at| (at, Obstacle::OtherTemplate))),
        }
    }

    /// Also gives the edits of each finding that is mended.
    fn verified(
        &self,
        files: &Files<'_>,
        mut targets: Vec<Target>,
        plan: &Plan<'_>,
    ) -> (Fixes, Vec<(usize, Vec<Replacement>)>) {
        let judge =
            |(at, target): (usize, &Target)| self.judged(&self.project, target, Some((files, at, plan)));
        let mut judged: Vec<Judged> = targets.par_iter().enumerate().with_max_len(1).map(judge).collect();
        let (mut fixes, mut positions, mut attempts) = (Fixes::default(), Vec::new(), Vec::new());
        for (at, attempt) in judged.iter_mut().flat_map(|it| it.planned.drain(..)) {
            match attempt {
                Ok(attempt) => {
                    positions.push(at);
                    attempts.push(attempt);
                }
                Err(obstacle) => fixes.left_out.push((at, obstacle)),
            }
        }
        // A module or a variables file may serve stacks that this run was not given.
        let edited: BTreeSet<PathBuf> = attempts.iter().flat_map(Attempt::files).map(Into::into).collect();
        let others = self.other_stacks_affected_by(edited.into_iter().collect(), &targets);
        judged.par_extend(
            others.par_iter().with_max_len(1).map(|target| self.judged(&self.project, target, None)),
        );
        targets.extend(others);
        let (before, secrets): (Vec<_>, _) = targets
            .iter()
            .zip(judged)
            .map(|(target, it)| ((target.name.clone(), it.snapshot), it.secrets))
            .unzip();
        let trial = |edited: Vec<EditedFile>, stacks: &[usize]| {
            let project =
                self.project.with_edits(edited.into_iter().map(|file| (file.path, file.bytes)).collect());
            let units = Rereader::new(&project);
            let judge = |at: &usize| {
                let target = targets[*at].reread(&project, &units);
                target.map_or_else(Snapshot::broken, |target| self.snapshot(&project, &target))
            };
            stacks.par_iter().with_max_len(1).map(judge).collect()
        };
        let (mut edits, mut made) = (Vec::new(), Vec::new());
        for (at, outcome) in positions
            .into_iter()
            .zip(Search { files, attempts: &attempts, before: &before, trial: &trial }.run())
        {
            match outcome {
                Ok(own) => {
                    made.push((at, files.replacements(&own)));
                    edits.extend(own);
                }
                Err(obstacle) => fixes.left_out.push((at, obstacle)),
            }
        }
        let mut seen = FxHashSet::default();
        (
            Fixes {
                files: files.edited(edits.iter().filter(|it| seen.insert(*it))),
                made: made.len(),
                secrets,
                ..fixes
            },
            made,
        )
    }

    fn judged(
        &self,
        project: &Project,
        target: &Target,
        plan: Option<(&Files<'_>, usize, &Plan<'_>)>,
    ) -> Judged {
        let Ok(mut stack) = target.evaluate(project) else {
            return Judged { snapshot: Snapshot::broken(), secrets: Secrets::none(), planned: Vec::new() };
        };
        let (snapshot, judgements) = self.snapshot_of(project, &mut stack);
        let supplier = match target.unit() {
            Some(unit) => unit.own_file().map(Supplier::Unit),
            None => target.variable_files().last().map(|file| Supplier::Variables(file.into())),
        };
        let mut planned = plan
            .map(|(files, at, plan)| plan(&Planner::new(files, &stack, supplier), at, &stack, &judgements))
            .unwrap_or_default();
        planned
            .iter_mut()
            .filter(|_| snapshot.has_errors())
            .for_each(|(_, attempt)| *attempt = Err(Obstacle::BrokenStack));
        Judged { snapshot, secrets: Secrets::of(&stack), planned }
    }

    fn snapshot(&self, project: &Project, target: &Target) -> Snapshot {
        target
            .evaluate(project)
            .map_or_else(|_| Snapshot::broken(), |mut stack| self.snapshot_of(project, &mut stack).0)
    }

    fn snapshot_of(&self, project: &Project, stack: &mut Stack) -> (Snapshot, Vec<Judgement<'_>>) {
        let readings =
            readings::take(stack).map(|(mut other, _)| self.snapshot_of(project, &mut other).0).collect();
        let judged = policy::judge(&self.rules.catalogue, stack, &project.sources);
        let whole = policy::judge_document(&self.rules.catalogue, stack, &project.sources, &project.root);
        let findings = judged.judgements.iter().map(|it| &it.finding).chain(&whole.findings);
        let mut snapshot = Snapshot::new(stack, findings, &[judged.problems, whole.problems].concat());
        snapshot.readings = readings;
        (snapshot, judged.judgements)
    }
}
