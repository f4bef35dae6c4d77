//! What every format says about one finding. The text is not yet escaped.

use super::broken_rules::BrokenRules;
use super::difference;
use super::groups::Group;
use super::printable::counted;
use crate::drift::advice;
use crate::model::{Finding, GateImpact, Import, Location, Status};

const MAX_OTHERS: usize = 10;
const MAX_PLACES: usize = 3;

/// The address, and its stack unless that is the project root.
pub(crate) fn named(address: &str, stack: &str) -> String {
    match (address, stack) {
        ("", _) => format!("stack {stack}"),
        (_, ".") => address.to_owned(),
        _ => format!("{address} in {stack}"),
    }
}

pub(crate) fn subject(finding: &Finding) -> String {
    let first = named(&finding.address, &finding.stack);
    match finding.other_calls.len() {
        0 => first,
        others => format!("{first} and {}", counted(others, "other call")),
    }
}

/// The message, less the address that a conftest policy tends to start it with.
pub(crate) fn complaint(finding: &Finding) -> &str {
    let rest = finding.message.strip_prefix(&*finding.address).filter(|_| !finding.address.is_empty());
    rest.and_then(|rest| rest.strip_prefix(": ").or(rest.strip_prefix(' '))).unwrap_or(&finding.message)
}

pub(crate) fn headline(finding: &Finding) -> String {
    format!("{}: {}", subject(finding), complaint(finding))
}

/// The headline with the drifted values, for formats that have one line to say it in.
pub(crate) fn sentence(finding: &Finding) -> String {
    let mut text = headline(finding).trim_end_matches('.').to_owned();
    for attribute in finding.drift.iter().flat_map(|drift| &drift.attributes) {
        let values: Vec<String> = difference::lines(attribute)
            .into_iter()
            .map(|(label, value)| format!("{} {value}", label[1..].trim()))
            .collect();
        text.push_str(&format!(". {}: {}", attribute.path, values.join(", ")));
    }
    text + "."
}

/// The drifted values, or the block that imports an object, as the lines of a diff. Each starts with `~`, `-`, `+` or `>`.
pub(crate) fn diff(finding: &Finding) -> Vec<String> {
    let block = finding.import.iter().map(Import::block);
    let mut lines: Vec<String> =
        block.flat_map(|it| it.lines().map(|line| format!("+ {line}")).collect::<Vec<_>>()).collect();
    for attribute in finding.drift.iter().flat_map(|drift| &drift.attributes) {
        let at = attribute.location.as_ref().map(|location| format!(" at {}", place(location)));
        let outlook = difference::outlook(attribute);
        lines.push(format!("~ {}{} ({outlook})", attribute.path, at.unwrap_or_default()));
        lines.extend(
            difference::lines(attribute).into_iter().map(|(label, value)| format!("{label} {value}")),
        );
    }
    lines
}

/// The rules that drift made fail.
pub(crate) fn breaks(finding: &Finding) -> Option<String> {
    (!finding.breaks.is_empty()).then(|| finding.breaks.join(", "))
}

/// A reviewer must see it, although it does not block.
pub(crate) fn is_accepted_loss(finding: &Finding) -> bool {
    finding.status == Status::Waived && finding.reach == GateImpact::Destructive
}

/// What follows the headline, each with its label.
pub(crate) fn remarks(finding: &Finding) -> Vec<(&'static str, &str)> {
    let is_old = finding.reach == GateImpact::Background && !finding.blocking && finding.drift.is_none();
    let note =
        is_old.then_some(("note", "this is old, and the plan does not make it worse, so it does not block"));
    let last = match &finding.waiver {
        Some(reason) => ("waived", &**reason),
        None => ("fix", advice(finding).unwrap_or(&finding.rule.fix)),
    };
    note.into_iter().chain([last]).filter(|(_, text)| !text.is_empty()).collect()
}

/// All that plain text can say after the headline. No line starts with scanned text.
pub(crate) fn particulars(finding: &Finding, broken: &BrokenRules<'_>) -> Vec<String> {
    let mut lines = diff(finding);
    lines.extend(broken.lines(finding));
    lines.extend(finding.location.as_ref().map(|location| format!("at: {}", place(location))));
    lines.extend(other_places(finding).map(|places| format!("also at: {places}")));
    lines.extend(finding.origin.as_ref().map(|origin| format!("the value comes from: {}", place(origin))));
    lines.extend(remarks(finding).into_iter().map(|(label, text)| format!("{label}: {text}")));
    lines
}

/// Where the other calls to an unread module's source are.
pub(crate) fn other_places(finding: &Finding) -> Option<String> {
    let mut places: Vec<String> =
        [finding].into_iter().chain(&finding.other_calls).flat_map(|it| &it.location).map(place).collect();
    places.dedup();
    let others = places.get(1..).filter(|others| !others.is_empty())?;
    Some(match others.split_at_checked(MAX_PLACES).filter(|(_, rest)| !rest.is_empty()) {
        Some((shown, rest)) => format!("{} and {} more", shown.join(", "), rest.len()),
        None => others.join(", "),
    })
}

/// The instances of a group besides its first.
pub(crate) fn others(group: &Group<'_>) -> Option<String> {
    let others = group.all.get(1..).filter(|others| !others.is_empty())?;
    let names: Vec<String> = others.iter().take(MAX_OTHERS).map(|finding| subject(finding)).collect();
    let rest = if others.len() > MAX_OTHERS { ", …" } else { "." };
    Some(format!("Also {}: {}{rest}", counted(others.len(), "other instance"), names.join(", ")))
}

/// The severity, or the status where that says more.
pub(crate) fn grade(finding: &Finding) -> String {
    match finding.status {
        Status::Fail => finding.severity.to_string(),
        Status::Unknown => format!("{}, unknown", finding.severity),
        Status::Waived => "waived".to_owned(),
        Status::Baselined => "baselined".to_owned(),
    }
}

/// Whether the place is a file as a whole, such as a plan.
pub(crate) fn is_whole_file(location: &Location) -> bool {
    location.line <= 1 && !location.is_exact()
}

/// `main.tf:3`, or `plan.json`.
pub(crate) fn place(location: &Location) -> String {
    if is_whole_file(location) {
        location.path.to_string()
    } else {
        format!("{}:{}", location.path, location.line)
    }
}
