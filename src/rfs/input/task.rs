//! From an `rfs://` input to stacks. Fetching waits for the network and loading computes, so they are separate steps.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::overlay::{self, Template};
use super::stack_set::Set;
use super::{plan, resources, stack, stack_set};
use crate::model::{Code, Diagnostic, Stack, Str};
use crate::rfs::replies::{PlanItems, Prices, StackInstance, StackResource};
use crate::rfs::{Client, Error, Object, Service, Target};
use crate::template::Project;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// What is deployed, or the plan that is named.
    Scan,
    /// The plan that is named, else the newest.
    Gate,
    /// As for the gate, but a stack that was never deployed needs no plan.
    Drift,
    /// A plan made for the purpose, within this time.
    Refresh(Duration),
}

/// What will become one stack.
pub struct Task<'a> {
    /// As reports spell it.
    pub name: Str,
    pub(super) client: Client<'a>,
    pub(super) work: Work,
}

pub(super) enum Work {
    /// The id is empty unless a list gave it.
    Stack { name: String, id: String, plan: Option<String> },
    /// A set without instances is judged on its own variables.
    Instance(Arc<Set>, Option<StackInstance>),
}

/// What a command needs in order to apply just the plan that was judged.
#[derive(Clone, Debug)]
pub struct PlanIdentity {
    pub region: String,
    pub project_id: String,
    pub stack_name: String,
    pub stack_id: String,
    pub plan_name: String,
    pub plan_id: String,
}

#[derive(Default)]
pub struct Fetched {
    /// `None` if there is only a template to judge.
    pub(super) deployed: Option<Vec<StackResource>>,
    pub(super) items: Option<PlanItems>,
    pub(super) prices: Option<Prices>,
    pub(super) template: Option<Template>,
    pub identity: Option<PlanIdentity>,
    pub problems: Vec<Diagnostic>,
    pub notes: Vec<String>,
}

pub struct Loaded {
    pub stack: Stack,
    /// The digest of the plan's items as they were read.
    pub sha256: String,
    /// For the gate.
    pub prices: Option<Prices>,
}

/// Makes the calls that list what a target holds.
pub fn tasks<'a>(
    project: &Project,
    service: &'a Service,
    target: &Target,
    purpose: Purpose,
) -> Result<Vec<Task<'a>>, Error> {
    match (&target.object, purpose) {
        (Object::Stacks, Purpose::Gate) => {
            return Err(unusable("the gate judges one plan, so name a stack or a plan"));
        }
        (Object::StackSet(_), Purpose::Gate) => {
            return Err(unusable(
                "a stack set is deployed without a plan, so it cannot be gated; scan it instead",
            ));
        }
        (Object::Plan { .. }, Purpose::Refresh(_)) => {
            return Err(unusable("a plan is never refreshed; give --refresh the stack"));
        }
        _ => {}
    }
    let client = service.client(&target.region)?;
    let of_stack = |name: &str, id: &str, plan: Option<&String>| Task {
        name: Target { object: Object::Stack(name.into()), ..target.clone() }.to_string().into(),
        client: client.clone(),
        work: Work::Stack { name: name.into(), id: id.into(), plan: plan.cloned() },
    };
    let tasks = match &target.object {
        Object::Stack(name) => vec![of_stack(name, "", None)],
        Object::Plan { stack, plan } => vec![of_stack(stack, "", Some(plan))],
        Object::Stacks => {
            client.stacks()?.iter().map(|it| of_stack(&it.stack_name, &it.stack_id, None)).collect()
        }
        Object::StackSet(name) => stack_set::tasks(project, &client, &target.to_string(), name, purpose)?,
    };
    if tasks.is_empty() { Err(unusable("it has no stacks")) } else { Ok(tasks) }
}

pub(super) fn unusable(message: impl Into<String>) -> Error {
    Error::Unusable(message.into())
}

impl Task<'_> {
    /// `template` is the directory that `--template` names. What is in `into` counts even after an error.
    pub fn fetch(
        &self,
        project: &Project,
        purpose: Purpose,
        template: Option<&Path>,
        into: &mut Fetched,
    ) -> Result<(), Error> {
        let mut fetch =
            stack::Fetch { project, client: self.client.clone(), name: &self.name, purpose, template, into };
        match &self.work {
            Work::Stack { name, id, plan } => fetch.stack(crate::rfs::Named { name, id }, plan.as_deref()),
            Work::Instance(set, instance) => stack_set::fetch(fetch, set, instance.as_ref()),
        }
    }
}

impl Fetched {
    pub fn load(self, project: &Project, name: Str) -> Result<Loaded, Diagnostic> {
        let refused =
            |what: &str, why: &str| Diagnostic::error(Code::RfsFailed, format!("{what}{name} {why}"), None);
        if let (None, Some(template)) = (&self.deployed, &self.template) {
            let mut stack = template.evaluate(project, name);
            stack.problems.extend(self.problems);
            return Ok(Loaded { stack, sha256: String::new(), prices: None });
        }
        let mut parsed =
            resources::read(&self.deployed.unwrap_or_default()).map_err(|why| refused("", why))?;
        let mut problems = std::mem::take(&mut parsed.stack.problems);
        if let Some(items) = &self.items {
            parsed = plan::read(&items.execution_plan_items, parsed.stack.resources)
                .map_err(|why| refused("the plan of ", why))?;
        }
        let mut stack = overlay::overlay_template(project, parsed, name.clone(), self.template);
        problems.append(&mut stack.problems);
        for problem in problems.iter_mut().filter(|problem| problem.location.is_none()) {
            problem.message = format!("{name}: {}", problem.message);
        }
        stack.problems = [problems, self.problems].concat();
        Ok(Loaded {
            stack,
            sha256: self.items.map(|items| items.sha256).unwrap_or_default(),
            prices: self.prices,
        })
    }
}
