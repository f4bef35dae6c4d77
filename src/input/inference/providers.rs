//! The provider blocks of a plan's `configuration`, as resources for rules to judge.

use crate::input::configuration::{Configuration, is_expression, references_of};
use crate::model::{Cause, Resource, Str, Type, Unknown, Value};
use crate::provider;

/// `variables` are those of the root module.
pub(crate) fn providers(configuration: &Configuration, variables: &[(Str, Value)]) -> Vec<Resource> {
    let variables = Value::object(variables.to_vec());
    let each = configuration.providers.iter().map(|(address, expressions)| {
        let values = values_of(expressions, address.module.is_root().then_some(&variables));
        let schema = provider::schema(address.mode, &address.type_name);
        let planned = Some(schema.map_or_else(|| values.clone(), |schema| schema.conform(&values)));
        Resource { planned, ..Resource::new(address.clone()) }
    });
    each.collect()
}

fn values_of(block: &Value, variables: Option<&Value>) -> Value {
    block.map_children(|step, child| {
        let is_argument = step.as_key().is_some() && is_expression(child);
        Some(if is_argument { value_of(child, variables) } else { values_of(child, variables) })
    })
}

fn value_of(expression: &Value, variables: Option<&Value>) -> Value {
    let variable = || match references_of(expression).collect::<Vec<_>>()[..] {
        [only] => variables?.get(only.strip_prefix("var.")?),
        _ => None,
    };
    let known = expression.get("constant_value").or_else(variable).cloned();
    known.unwrap_or_else(|| Unknown::new(Type::Any, Cause::NoTemplate).into())
}
