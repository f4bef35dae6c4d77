//! The command that a reader most likely wants after a report.

use super::Report;
use super::printable::counted;
use crate::model::{AnyAddress, Finding, GateImpact, Job, Safety, Status};
use crate::verdict::Verdict;

/// With more blocking findings than this and no baseline, a team is unlikely to fix them all first.
const MAX_TO_FIX_FIRST: usize = 10;

/// The counts are upper bounds, since only `fix` itself tries the edits.
pub(crate) fn fixes(report: &Report<'_>) -> Option<String> {
    let failures = report.results.findings.iter().filter(|finding| finding.status == Status::Fail);
    let count = |safety| failures.clone().filter(|finding| finding.fixable == Some(safety)).count();
    Some(match (count(Safety::Safe), count(Safety::Unsafe)) {
        (0, 0) => return None,
        (0, risky) => format!("`driftgate fix --unsafe` can mend up to {}", counted(risky, "finding")),
        (safe, 0) => format!("`driftgate fix` can mend up to {}", counted(safe, "finding")),
        (safe, risky) => format!(
            "`driftgate fix` can mend up to {}, and {risky} more with `--unsafe`",
            counted(safe, "finding")
        ),
    })
}

pub(crate) fn step(report: &Report<'_>) -> Option<String> {
    let results = report.results;
    let blocking: Vec<&Finding> = results.findings.iter().filter(|finding| finding.blocking).collect();
    let has_unread = results.coverage.iter().any(|stack| stack.modules_unread > 0);
    let is_unread = |finding: &&Finding| matches!(finding.subject, AnyAddress::Module(_));
    let resolved = results.resolved.as_ref().map(Vec::len);
    Some(match (report.verdict, report.job, blocking.first()) {
        (Verdict::Error, ..) => return None,
        _ if has_unread && !report.options.has_fetched && blocking.iter().any(is_unread) => {
            "run again with `--fetch`, to judge the remote modules".to_owned()
        }
        (_, Job::Scan, _) if resolved.is_none() && blocking.len() > MAX_TO_FIX_FIRST => {
            "run `driftgate init`, which records today's findings so that only new ones block".to_owned()
        }
        (_, Job::Gate, Some(first)) if first.reach == GateImpact::Destructive => {
            let named = [&*first.rule.id, &first.address].join("=");
            let quoted = shlex::try_quote(named.trim_end_matches('=')).ok()?;
            format!("if that is intended, run again with `--accept {quoted}`")
        }
        (_, _, Some(first)) if first.status == Status::Fail => {
            format!("run `driftgate policy explain {}`", shlex::try_quote(&first.rule.id).ok()?)
        }
        (_, Job::Scan, None) => {
            let resolved = counted(resolved.filter(|count| *count > 0)?, "resolved finding");
            format!("run `driftgate baseline`, so that {resolved} cannot come back unnoticed")
        }
        _ => return None,
    })
}
