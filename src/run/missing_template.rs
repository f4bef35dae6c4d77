//! What a report says when a plan or state was judged without its template.

use rustc_hash::FxHashMap;

use crate::model::{Cause, Results, Stack, Stage, Status, Str};

/// Moves each finding from the top of the plan or state file to the entry of its resource.
pub(crate) fn place_at_entries(stack: &Stack, results: &mut Results) {
    if stack.has_template() {
        return;
    }
    // The current object wins over a deposed one, which comes after it.
    let entries = stack.resources.iter().rev().filter_map(|it| Some((it.address.text(), it.line?)));
    let lines: FxHashMap<&Str, usize> = entries.collect();
    for finding in results.findings.iter_mut().filter(|finding| finding.location == stack.anchor) {
        if let (Some(location), Some(line)) = (&mut finding.location, lines.get(&finding.address)) {
            location.line = *line;
        }
    }
}

/// Says once what the lack of a plan's template left open.
pub(crate) fn explain(stack: &Stack, results: &mut Results) {
    if stack.stage != Stage::Plan {
        return;
    }
    let is_missing = !stack.has_template() || stack.edited_since_plan.is_some();
    let mut has_unknowns = false;
    for finding in results.findings.iter_mut().filter(|it| is_missing && it.status == Status::Unknown) {
        finding.causes.retain(|cause| *cause != Cause::NoTemplate);
        finding.causes.push(Cause::NoTemplate);
        has_unknowns = true;
    }
    if let Some(file) = &stack.edited_since_plan {
        results.notes.push(format!(
            "{file} changed after the plan was made, so the template settles nothing; plan again, or check out the \
             commit that was planned"
        ));
    } else if let Some(commit) = &stack.presumed_commit {
        results.notes.push(format!(
            "the plan was judged with the template of commit {commit:.12}; a JSON plan does not say which commit it is of"
        ));
    } else if has_unknowns {
        let note =
            "no template was found for the plan; --template DIR would decide more of its unknown results";
        results.notes.push(note.into());
    }
}
