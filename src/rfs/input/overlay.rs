//! Lays a template over RFS's resources.

use std::path::PathBuf;

use super::addresses;
use super::values::wants_template;
use crate::input::agreement::{Agreement, compare};
use crate::input::refine_unknowns::refine_unknowns;
use crate::input::{Options, Parsed, template};
use crate::model::{Code, Diagnostic, FileRole, Resource, Stack, Str, Value};
use crate::template::{Inputs, Project, evaluate};

pub(crate) struct Template {
    pub directory: PathBuf,
    pub inputs: Inputs,
    /// The plan was made from it, so it can say what the plan's unknowns are. Any other gives lines only.
    pub is_planned: bool,
}

impl Template {
    pub(crate) fn evaluate(&self, project: &Project, name: Str) -> Stack {
        evaluate(project, &project.module(&self.directory, FileRole::Template), name, &self.inputs, None)
            .stack
    }
}

pub(crate) fn overlay_template(
    project: &Project,
    parsed: Parsed,
    name: Str,
    template: Option<Template>,
) -> Stack {
    let mut stack = Stack { is_of_rfs: true, ..with_template(project, parsed, name, template) };
    for resource in stack.resources.iter().filter(|resource| resource.planned.as_ref().is_some_and(is_open)) {
        let message = format!(
            "the attributes of {} are not on record, so rules cannot tell one that the plan does not carry from an unset one; give --template",
            resource.address.type_name
        );
        stack.problems.push(Diagnostic::warning(Code::IncompleteRfsData, message, stack.anchor.clone()));
    }
    stack
}

/// Whether it has attributes that cannot be listed.
fn is_open(values: &Value) -> bool {
    values.as_map().is_some_and(|map| map.rest().is_some())
}

fn with_template(project: &Project, mut parsed: Parsed, name: Str, template: Option<Template>) -> Stack {
    let Some(template) = template.filter(|_| !parsed.stack.resources.is_empty()) else {
        addresses::resolve(&mut parsed.stack, &[]);
        return Stack { name, ..parsed.stack };
    };
    let declared = template.evaluate(project, name.clone());
    addresses::resolve(&mut parsed.stack, &declared.resources);
    parsed.stack.problems.extend(declared.unread_modules.iter().map(|module| {
        let message = format!("the resources of {} have no lines: {}", module.address, module.reason);
        project.warning(Code::UnreadModule, message, module.call)
    }));
    parsed.stack.variables = template.inputs.planned.clone();
    let Template { directory, inputs, is_planned } = template;
    let options = Options { inputs, template: Some(directory), stack_name: Some(name), ..Options::default() };
    let mut stack = template::overlay_template(project, parsed, &options);
    stack.variables = declared.variables;
    for resource in stack.resources.iter_mut().filter(|_| is_planned) {
        if !refine_if_agreed(resource) {
            let message = format!(
                "the template gives {} other values than the plan does, so it settles none of its unknowns",
                resource.address
            );
            stack.problems.push(Diagnostic::warning(Code::TemplateMismatch, message, stack.anchor.clone()));
        }
    }
    stack
}

/// A template edited since the plan was made must not explain the plan's unknowns away.
fn refine_if_agreed(resource: &mut Resource) -> bool {
    let (Some(planned), Some(declared)) = (&resource.planned, &resource.declared) else { return true };
    let is_ignored = |step| resource.declaration.as_ref().is_some_and(|block| block.ignored.covers(&[step]));
    let differs = |(step, value)| {
        planned.child(&step).is_some_and(|own| compare(own, value) == Agreement::Different)
            && !is_ignored(step)
    };
    let is_dropped = |(name, value): &(Str, Value)| {
        let is_surely_set =
            wants_template(value) && value.as_unknown().is_some_and(|unknown| unknown.not_null);
        is_surely_set && declared.get(name).is_none_or(Value::is_null)
    };
    if declared.steps().any(differs) || planned.entries().iter().any(is_dropped) {
        return planned.is_wholly_known() || resource.change.is_none();
    }
    // Where a type's attributes cannot be listed, the template lists those that matter.
    let listed = declared.entries().iter().filter(|_| is_open(planned)).chain(planned.entries());
    let refined = refine_unknowns(&Value::object(listed.cloned().collect()), declared, &resource.address);
    resource.planned = Some(refined.map_children(|step, value| {
        Some(declared.child(step).filter(|_| wants_template(value)).unwrap_or(value).clone())
    }));
    true
}
