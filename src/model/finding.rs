//! One rule's complaint about one resource. Policy failures, drift and the gate's own checks all give findings.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    AnyAddress, AttrPath, Cause, Drift, Evidence, Import, Location, OtherNames, Place, Replacement, RuleInfo,
    Safety, Severity, Sources, Stack, Str,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Fail,
    Unknown,
    Waived,
    /// The baseline already has it.
    Baselined,
}

/// How a finding affects the gate's verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GateImpact {
    /// It blocks if it is severe enough.
    #[default]
    Decisive,
    /// It blocks at any severity: the deploy destroys something or removes a protection.
    Destructive,
    /// It is shown but never blocks: an old finding that the plan does not make worse, or drift that the deploy
    /// may repair.
    Background,
}

/// How a finding compares with the baseline. The names are SARIF's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BaselineState {
    New,
    /// The baseline has an entry for it, which does not cover it as it is now.
    Updated,
    Unchanged,
}

/// An entry of the baseline that is no longer found. It holds no values, which an older release masked less.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Resolved {
    pub stack: Str,
    pub address: Str,
    pub rule: Str,
    pub severity: Severity,
    pub fingerprint: String,
}

/// Where a waiver is written, and the last day on which it counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaiverTerms {
    pub location: Location,
    pub until: Option<NaiveDate>,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub rule: Arc<RuleInfo>,
    pub status: Status,
    /// What the status would be, if it is waived or baselined.
    pub underlying: Option<Status>,
    pub severity: Severity,
    pub reach: GateImpact,
    /// Set by the verdict.
    pub blocking: bool,
    /// It is unknown and does not block, but a failure would. Set by the verdict.
    pub could_block: bool,
    /// `None` if there is no baseline.
    pub baseline_state: Option<BaselineState>,
    pub message: String,
    pub stack: Str,
    /// Reports do not store these.
    pub other_stack_names: Arc<OtherNames>,
    /// What the finding is about.
    pub subject: AnyAddress,
    /// The text of `subject`. Empty for a finding about the stack as a whole.
    pub address: Str,
    /// The addresses that the resource had before, the latest first.
    pub moved_from: Vec<Str>,
    pub location: Option<Location>,
    /// Where the offending value came from, if that is not `location`.
    pub origin: Option<Location>,
    /// One key for each way in which the resource offends, such as `tcp/22`. Sorted.
    pub keys: Vec<String>,
    /// The keys that a user's rule may have made from a secret, sorted. Redaction replaces them.
    pub withheld_keys: Vec<String>,
    /// The keys before redaction, if that changed any. They are compared with baselines, and never written.
    pub unmasked_keys: Vec<String>,
    /// How many offences share a key with another.
    pub repeats: usize,
    /// The path of each offence in the resource's values.
    pub paths: Vec<AttrPath>,
    /// Whether it fails each control, or leaves it undecided. `None` if its status goes for all its rule's controls.
    pub controls: Option<BTreeMap<Str, Status>>,
    pub evidence: Option<Evidence>,
    /// The rule already failed before the plan or the drift, but now fails on other values. Reports do not store this.
    pub has_worsened: bool,
    /// The plan grants the resource to someone new, or makes it a part of something else. Reports do not store this.
    pub is_relinked: bool,
    /// For drift or a pending change, the rules that fail on the live values because of it.
    pub breaks: Vec<Str>,
    /// Why the status is unknown.
    pub causes: Vec<Cause>,
    pub drift: Option<Drift>,
    /// For an unmanaged object, if its type and id are known to Terraform.
    pub import: Option<Import>,
    /// Set if its rule knows the values that mend it, and it is in a template.
    pub fixable: Option<Safety>,
    /// The edits that mend it, if they were asked for. Reports do not store these.
    pub fix: Vec<Replacement>,
    /// Why the status is waived.
    pub waiver: Option<String>,
    /// Of each waiver that covers a part of it. Empty for `--accept`.
    pub waived_by: Vec<WaiverTerms>,
    /// For a module that was not read, the findings of the other calls to its source. Set by the verdict.
    pub other_calls: Vec<Finding>,
}

impl Finding {
    /// A failure at the rule's own severity, placed at the stack's anchor.
    pub fn new(rule: Arc<RuleInfo>, stack: &Stack, subject: AnyAddress, message: String) -> Self {
        Self {
            severity: rule.severity,
            rule,
            status: Status::Fail,
            underlying: None,
            reach: GateImpact::Decisive,
            blocking: false,
            could_block: false,
            baseline_state: None,
            message,
            stack: stack.name.clone(),
            other_stack_names: Arc::default(),
            address: subject.text(),
            subject,
            moved_from: Vec::new(),
            location: stack.anchor.clone(),
            origin: None,
            keys: Vec::new(),
            withheld_keys: Vec::new(),
            unmasked_keys: Vec::new(),
            repeats: 0,
            paths: Vec::new(),
            controls: None,
            evidence: None,
            has_worsened: false,
            is_relinked: false,
            breaks: Vec::new(),
            causes: Vec::new(),
            drift: None,
            import: None,
            fixable: None,
            fix: Vec::new(),
            waiver: None,
            waived_by: Vec::new(),
            other_calls: Vec::new(),
        }
    }

    /// Moves the finding to `place`, if there is one.
    #[must_use]
    pub fn at(mut self, place: Option<Place>, sources: &Sources) -> Self {
        if let Some(place) = place {
            let editable = |span: &super::Span| {
                sources.file(span.file).is_some_and(|file| file.role != super::FileRole::Downloaded)
            };
            self.location = sources.locate(place.written);
            self.origin = place.origin.filter(editable).and_then(|span| sources.locate(span));
        }
        self
    }

    /// Itself and its [`Self::other_calls`], each as a finding of its own.
    pub fn into_calls(mut self) -> impl Iterator<Item = Self> {
        let others = std::mem::take(&mut self.other_calls);
        std::iter::once(self).chain(others)
    }

    /// Whether the baseline has it as it is now, and it does not block.
    pub fn is_old(&self) -> bool {
        self.status == Status::Baselined
            || (self.baseline_state == Some(BaselineState::Unchanged) && !self.blocking)
    }

    /// Its place, its origin, and the lines of its drifted attributes.
    pub fn locations_mut(&mut self) -> impl Iterator<Item = &mut Location> {
        let attributes = self.drift.iter_mut().flat_map(|drift| &mut drift.attributes);
        self.location.iter_mut().chain(&mut self.origin).chain(attributes.flat_map(|it| &mut it.location))
    }

    pub fn as_resolved(&self) -> Resolved {
        Resolved {
            stack: self.stack.clone(),
            address: self.address.clone(),
            rule: self.rule.id.clone(),
            severity: self.severity,
            fingerprint: self.fingerprint(),
        }
    }

    /// Makes it waived or baselined.
    pub fn set_aside(&mut self, status: Status) {
        self.underlying.get_or_insert(self.status);
        (self.status, self.blocking, self.could_block) = (status, false, false);
    }

    pub fn waive(&mut self, reason: String) {
        self.set_aside(Status::Waived);
        self.waiver = Some(reason);
    }

    /// Identifies the finding from run to run, wherever its lines move.
    pub fn fingerprint(&self) -> String {
        Self::fingerprint_of(&self.rule.id, &self.stack, &self.address)
    }

    pub fn fingerprint_of(rule: &str, stack: &str, address: &str) -> String {
        let mut hash = Sha256::new();
        for part in [rule, stack, address] {
            hash.update(part.as_bytes());
            hash.update([0]);
        }
        hex::encode(&hash.finalize()[..16])
    }
}
