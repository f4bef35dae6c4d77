//! Tracks which waivers a run used, in order to report the unused ones.

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::inline::Tool;
use super::{Context, StackWaivers, Waiver, Waivers, lock};
use crate::model::{Code, Diagnostic, Job, Mode, Stage, Str, WaiverUse};

const STAGES: [Stage; 3] = [Stage::Template, Stage::Plan, Stage::State];

#[derive(Default)]
pub(crate) struct Ledger {
    used: FxHashSet<String>,
    /// The stacks that were judged.
    stacks: FxHashSet<(Str, u8)>,
    /// The comments on blocks that have an instance, by key, stage and whether the block is in a root module.
    comments: FxHashMap<(String, u8, bool), (String, Diagnostic)>,
}

fn unused(waiver: &Waiver) -> Diagnostic {
    waiver
        .warning(Code::UnusedWaiver, format!("this waiver of {} matches no finding; remove it", waiver.rule))
}

impl StackWaivers<'_> {
    pub(super) fn record(&self, used: FxHashSet<&str>) {
        let stage = self.stack.stage as u8;
        let mut present = FxHashSet::default();
        if !self.modules.is_empty() {
            // A call counts only through its resources, since it may be switched off.
            let resources = self.stack.resources.iter().flat_map(|resource| match resource.address.mode {
                Mode::Module => Vec::new(),
                Mode::Variable => vec![resource.address.own_segment()],
                _ => resource.address.segments(),
            });
            let unread = self.stack.unread_modules.iter().flat_map(|module| module.address.segments());
            present.extend(resources.chain(unread).map(|segment| (segment.module, segment.block)));
        }
        let mut ledger = lock(&self.run.ledger);
        ledger.used.extend(used.into_iter().map(str::to_owned));
        ledger.stacks.insert((self.stack.name.clone(), stage));
        let on_blocks = present.into_iter().flat_map(|(module, block)| {
            let waivers = self.modules.get(module).and_then(|module| module.blocks.get(block));
            waivers
                .into_iter()
                .flat_map(|it| it.values())
                .flat_map(|it| &it.all)
                .map(move |it| (it, module.is_empty()))
        });
        // Other units may include the file that holds a unit's comment.
        for (inline, is_in_root) in on_blocks.chain(self.on_unit().map(|it| (it, false))) {
            // Only our own comments can be unused. Another tool's check may cover more than our rule, and still
            // need its comment.
            let waiver = &inline.waiver;
            if inline.tool == Tool::Own && !waiver.is_expired(self.run.today) {
                let key = (waiver.key.clone(), stage, is_in_root);
                ledger.comments.entry(key).or_insert_with(|| (waiver.rule.clone(), unused(waiver)));
            }
        }
    }
}

impl Waivers {
    pub fn expired(&self, context: Context<'_>) -> Vec<Diagnostic> {
        context.config.waivers.iter().filter_map(|it| it.waiver.expiry_warning(self.today)).collect()
    }

    /// `searched` are the folders in which every stack was judged, and `home` is the configuration's folder.
    /// Both are written as in reports.
    pub fn usage(&self, context: Context<'_>, job: Job, searched: &[Str], home: &str) -> WaiverUse {
        let ledger = std::mem::take(&mut *lock(&self.ledger));
        let folders: FxHashSet<&Path> =
            searched.iter().map(|it| Path::new(if &**it == "." { "" } else { it })).collect();
        let is_searched = |path: &str| Path::new(path).ancestors().any(|folder| folders.contains(folder));
        let mut settled: FxHashMap<(String, u8), bool> = FxHashMap::default();
        let mut settles = |rule: &str, stage: u8| {
            let settles = || context.rules.is_settled_by(rule, job, STAGES[usize::from(stage)]);
            *settled.entry((rule.to_owned(), stage)).or_insert_with(settles)
        };
        // A plan covers its whole root module, unless named stacks give that module several environments.
        let is_plan_whole = job != Job::Scan && context.config.stacks.is_empty();
        let mut usage = WaiverUse::default();
        for ((key, stage, is_in_root), (rule, warning)) in ledger.comments {
            let is_seen_whole = warning.location.as_ref().is_some_and(|place| is_searched(&place.path));
            if (is_seen_whole || (is_in_root && is_plan_whole)) && settles(&rule, stage) {
                usage.idle.insert(key, warning);
            }
        }
        let stages: FxHashSet<u8> = ledger.stacks.iter().map(|(_, stage)| *stage).collect();
        let was_judged = |name: &str, stage| ledger.stacks.contains(&(name.into(), stage));
        for it in context.config.waivers.iter().filter(|it| !it.waiver.is_expired(self.today)) {
            let is_seen_whole = |stage| match &it.stack {
                _ if is_searched(home) => true,
                Some(name) => (job != Job::Scan || !searched.is_empty()) && was_judged(name, stage),
                None => is_plan_whole && was_judged(home, stage),
            };
            if stages.iter().any(|stage| is_seen_whole(*stage) && settles(&it.waiver.rule, *stage)) {
                usage.idle.insert(it.waiver.key.clone(), unused(&it.waiver));
            }
        }
        usage.idle.retain(|key, _| !ledger.used.contains(key));
        usage.used.extend(ledger.used);
        usage
    }
}
