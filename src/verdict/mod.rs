//! Decides what blocks.

mod config;

use std::cmp::Reverse;

pub use config::Config;

use crate::model::{Finding, Job, Level, NextDeploy, Problem, Reach, Results, Severity, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    Block,
    /// The job could not be done whole.
    Error,
}

impl Verdict {
    pub fn exit_code(self) -> u8 {
        self as u8
    }
}

/// Lets one finding through for one run.
#[derive(Clone, Debug)]
pub struct Acceptance {
    pub rule: String,
    pub address: String,
}

#[derive(Debug)]
pub struct Criteria {
    pub job: Job,
    /// `None` if nothing blocks.
    pub threshold: Option<Severity>,
    /// Unknown results and warnings block too.
    pub strict: bool,
    pub accepted: Vec<Acceptance>,
}

impl Criteria {
    fn blocks(&self, finding: &Finding) -> bool {
        let counts = match finding.status {
            Status::Fail => true,
            Status::Unknown => self.strict || self.job == Job::Gate,
            Status::Waived | Status::Baselined => false,
        };
        let is_grave = |threshold| match finding.reach {
            Reach::Decisive => finding.severity >= threshold,
            Reach::Destructive => true,
            Reach::Background => false,
        };
        counts && self.threshold.is_some_and(is_grave)
    }
}

/// Marks the findings that block, and puts everything in the order of reports.
pub fn decide(results: &mut Results, criteria: &Criteria) -> Verdict {
    for Acceptance { rule, address } in &criteria.accepted {
        let mut named = results
            .findings
            .iter_mut()
            .filter(|finding| *finding.rule.id == **rule && *finding.address == **address)
            .peekable();
        if named.peek().is_none() {
            results
                .problems
                .push(Problem::warning(format!("--accept {rule}={address} matches no finding"), None));
        }
        named.for_each(|finding| {
            (finding.status, finding.waiver) = (Status::Waived, Some("accepted with --accept".into()))
        });
    }
    for finding in &mut results.findings {
        finding.blocking = criteria.blocks(finding);
    }
    arrange(results);
    let is_warned =
        criteria.strict && criteria.threshold.is_some() && results.count_problems(Level::Warning) > 0;
    match results.count_problems(Level::Error) {
        0 if is_warned || results.findings.iter().any(|finding| finding.blocking) => Verdict::Block,
        0 => Verdict::Pass,
        _ => Verdict::Error,
    }
}

/// The sorts are stable, so the instances of a block keep the order of their keys.
fn arrange(results: &mut Results) {
    fn order(finding: &Finding) -> impl Ord {
        let survives = finding
            .drift
            .as_ref()
            .is_some_and(|drift| drift.next_deploy == NextDeploy::Keep && !drift.breaks.is_empty());
        let place = finding.location.as_ref().map(|location| location.position());
        (
            Reverse((finding.blocking, survives)),
            finding.status,
            Reverse(finding.severity),
            place,
            &finding.rule.id,
            &finding.stack,
        )
    }
    fn problem_order(problem: &Problem) -> impl Ord {
        (problem.level, problem.location.as_ref().map(|location| location.position()), &problem.message)
    }
    results.findings.sort_by(|a, b| order(a).cmp(&order(b)));
    // A module that several stacks call has the same problems in each.
    results.problems.sort_by(|a, b| problem_order(a).cmp(&problem_order(b)));
    results.problems.dedup_by(|a, b| problem_order(a) == problem_order(b));
    results.notes.sort();
    results.notes.dedup();
}
