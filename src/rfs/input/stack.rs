//! Fetches one deployed stack, and the plan that the job needs.

use std::path::Path;
use std::time::SystemTime;

use chrono::{DateTime, Utc};

use super::overlay::Template;
use super::sources;
use super::task::{Fetched, PlanIdentity, Purpose, unusable};
use crate::model::{Code, Diagnostic, Level};
use crate::rfs::replies::{Plan, Stack, Variables};
use crate::rfs::{Client, Download, Error, Named};
use crate::template::{Inputs, Project};

pub(crate) struct Fetch<'a> {
    pub project: &'a Project,
    pub client: Client<'a>,
    pub name: &'a str,
    pub purpose: Purpose,
    /// The directory that `--template` names.
    pub template: Option<&'a Path>,
    pub into: &'a mut Fetched,
}

impl Fetch<'_> {
    pub(crate) fn report(&mut self, code: Code, level: Level, message: impl std::fmt::Display) {
        self.into.problems.push(Diagnostic::new(code, level, format!("{}: {message}", self.name), None));
    }

    pub(crate) fn stack(&mut self, named: Named<'_>, plan: Option<&str>) -> Result<(), Error> {
        // The status comes first, since the other calls succeed with parts left out.
        let stack = self.client.stack(named)?;
        if stack.status.ends_with("_IN_PROGRESS") {
            return Err(unusable(format!(
                "the stack is {}, and RFS lists no attributes until that ends",
                stack.status
            )));
        }
        if stack.status.ends_with("_FAILED") || stack.status.starts_with("ROLLBACK_") {
            self.report(
                Code::FailedDeployment,
                Level::Warning,
                format_args!("the stack is {}, so its template may not match its resources", stack.status),
            );
        }
        let deployed = self.client.resources(&stack)?;
        let is_empty = deployed.is_empty();
        self.into.deployed = Some(deployed);
        if is_empty && !stack.was_never_deployed() {
            self.report(
                Code::IncompleteRfsData,
                Level::Warning,
                "the stack was deployed, but RFS lists no resources in it",
            );
        }
        let plan = match (plan, self.purpose) {
            (Some(name), _) => Some(self.client.plan(&stack, Named { name, id: "" })?),
            (None, Purpose::Gate) => Some(self.newest_plan(&stack)?),
            (None, _) if is_empty && stack.was_never_deployed() => {
                self.into.notes.push(format!("{}: nothing is deployed", self.name));
                return Ok(());
            }
            (None, Purpose::Drift) => Some(self.newest_plan(&stack)?),
            (None, Purpose::Scan) => None,
            (None, Purpose::Refresh(time)) => {
                let download = self.client.template(&stack)?;
                let (items, left) = self.client.refresh(&stack, &download, time);
                left.into_iter().for_each(|error| self.report(Code::RfsFailed, Level::Error, error));
                self.into.items = Some(items?);
                return self.use_deployed_template(&stack, Ok(download), true);
            }
        };
        if let Some(plan) = &plan {
            self.read_plan(&stack, plan)?;
        }
        if let Some(directory) = self.template {
            let inputs = match &plan {
                Some(plan) => {
                    self.inputs(&format!("{}/plans/{}", self.name, plan.execution_plan_name), &plan.variables)
                }
                None => self.inputs(self.name, &stack.variables),
            };
            self.into.template = Some(Template { directory: directory.into(), inputs, is_planned: true });
        } else if !stack.was_never_deployed() {
            self.use_deployed_template(&stack, self.client.template(&stack), false)?;
        }
        Ok(())
    }

    fn newest_plan(&self, stack: &Stack) -> Result<Plan, Error> {
        let advice = if self.purpose == Purpose::Drift {
            ", and only a plan shows drift; use --refresh to make one"
        } else {
            ""
        };
        let listed = self.client.newest_plan(stack)?;
        let listed = listed.ok_or_else(|| unusable(format!("the stack has no available plan{advice}")))?;
        self.client.plan(stack, listed.named())
    }

    fn read_plan(&mut self, stack: &Stack, plan: &Plan) -> Result<(), Error> {
        self.into.items = Some(self.client.plan_items(stack, plan)?);
        match (self.purpose == Purpose::Gate).then(|| self.client.prices(stack, plan)).transpose() {
            Ok(prices) => self.into.prices = prices,
            Err(error @ Error::Interrupted(_)) => return Err(error),
            // Only a budget needs it, and the gate then blocks for want of it.
            Err(error) => {
                self.into.notes.push(format!("{}: cannot read the price estimate: {error}", self.name))
            }
        }
        let name = &plan.execution_plan_name;
        let made = plan
            .create_time
            .map_or_else(|| "at an unknown time".into(), |time| age(time, SystemTime::now().into()));
        self.into.notes.push(format!("{}: live values are those of the plan {name}, made {made}", self.name));
        if stack.update_time.zip(plan.create_time).is_some_and(|(updated, made)| updated > made) {
            self.report(
                Code::StalePlan,
                Level::Warning,
                format_args!(
                    "the stack has changed since the plan {name} was made, so the plan may have expired"
                ),
            );
        }
        self.into.identity = Some(PlanIdentity {
            region: self.client.region.clone(),
            project_id: self.client.project.clone(),
            stack_name: stack.stack_name.clone(),
            stack_id: stack.stack_id.clone(),
            plan_name: name.clone(),
            plan_id: plan.execution_plan_id.clone(),
        });
        Ok(())
    }

    /// If the download failed, the resources are still judged, and the run is reported as incomplete.
    fn use_deployed_template(
        &mut self,
        stack: &Stack,
        download: Result<Download, Error>,
        is_planned: bool,
    ) -> Result<(), Error> {
        let name = format!("{}/template", self.name);
        match download.and_then(|download| sources::mount(self.project, &self.client, &name, &download.bytes))
        {
            Ok(directory) => {
                let inputs = self.inputs(self.name, &stack.variables);
                self.into.template = Some(Template { directory, inputs, is_planned });
            }
            Err(error @ Error::Interrupted(_)) => return Err(error),
            Err(error) => {
                self.report(Code::RfsFailed, Level::Error, format_args!("cannot read its template: {error}"))
            }
        }
        Ok(())
    }

    /// Only the stack's own variables count, since RFS never sees those of this machine.
    pub(crate) fn inputs(&self, name: &str, variables: &Variables) -> Inputs {
        let mut inputs = Inputs::default();
        sources::add_variables(self.project, name, variables, &mut inputs);
        inputs
    }
}

fn age(made: DateTime<Utc>, now: DateTime<Utc>) -> String {
    let (count, unit) = match (now - made).num_minutes().max(0) {
        minutes @ ..120 => (minutes, "minute"),
        minutes @ ..2880 => (minutes / 60, "hour"),
        minutes => (minutes / 1440, "day"),
    };
    format!(
        "{count} {unit}{} ago, at {}",
        if count == 1 { "" } else { "s" },
        made.format("%Y-%m-%d %H:%M UTC")
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_age_is_given_in_a_unit_that_suits_it() {
        let age = |now: &str| super::age("2026-01-15T08:12:05Z".parse().unwrap(), now.parse().unwrap());
        assert_eq!(age("2026-01-15T08:13:30Z"), "1 minute ago, at 2026-01-15 08:12 UTC");
        assert!(age("2026-01-16T08:13:00Z").starts_with("24 hours ago"));
        assert!(age("2026-01-18T09:00:00Z").starts_with("3 days ago"));
        assert!(age("2026-01-15T08:00:00Z").starts_with("0 minutes ago"));
    }
}
