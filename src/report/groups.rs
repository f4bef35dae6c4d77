//! The instances of one rule at one place, which people read as one finding.

use rustc_hash::FxHashMap;

use crate::model::{Finding, Status};

pub struct Group<'a> {
    /// The worst.
    pub first: &'a Finding,
    /// With the first.
    pub all: Vec<&'a Finding>,
}

/// In the order of the findings. Unknown results that do not block are left out.
pub fn groups(findings: &[Finding]) -> Vec<Group<'_>> {
    let (mut groups, mut positions) = (Vec::<Group<'_>>::new(), FxHashMap::default());
    for finding in findings.iter().filter(|finding| finding.status != Status::Unknown || finding.blocking) {
        // Without a line of source, findings share a place only for want of a better one.
        let place = finding.location.as_ref().filter(|location| location.is_exact());
        let key =
            place.map(|place| (&finding.rule.id, place.position(), finding.status as u8, finding.blocking));
        let at = key.map_or(groups.len(), |key| *positions.entry(key).or_insert(groups.len()));
        match groups.get_mut(at) {
            Some(group) => group.all.push(finding),
            None => groups.push(Group { first: finding, all: vec![finding] }),
        }
    }
    groups
}

/// The address, and its stack unless that is the project root.
pub fn subject(finding: &Finding) -> String {
    match (&*finding.address, &*finding.stack) {
        ("", stack) => format!("stack {stack}"),
        (address, ".") => address.to_owned(),
        (address, stack) => format!("{address} in {stack}"),
    }
}
