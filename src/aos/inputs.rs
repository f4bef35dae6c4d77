//! The values of inputs: what is given, defaults and types.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::evaluator::{Evaluator, Section, failed};
use super::unprefixed;
use crate::model::convert::convert;
use crate::model::{
    Assignment, Cause, Code, Diagnostic, FileRole, Marks, Mode, Span, Str, Type, Unknown, Value,
};
use crate::template::outline::{self, Content, Entry, Node};
use crate::template::syntax::ExprKind;
use crate::template::{Inputs, Project, read_variables};

/// All of them but `NoValue`.
const PSEUDO_PARAMETERS: [&str; 7] =
    ["Region", "ProjectId", "DomainId", "UserId", "StackName", "PeriodType", "PeriodNum"];

#[derive(Default)]
pub(crate) struct Supplied {
    values: FxHashMap<Str, Value>,
    /// A variables file could not be read, so it may set any input that no later flag sets.
    incomplete: bool,
}

impl Supplied {
    pub(crate) fn gather(project: &Project, inputs: &Inputs, problems: &mut Vec<Diagnostic>) -> Self {
        let mut supplied = Self::default();
        for assignment in &inputs.assignments {
            let values = match assignment {
                Assignment::Text { name, text } => Ok(vec![(name.as_str().into(), text.as_str().into())]),
                Assignment::File(path)
                    if path.extension().is_some_and(|own| own == "yaml" || own == "yml") =>
                {
                    read_yaml(project, path)
                }
                Assignment::File(path) => read_tfvars(project, path),
            };
            match values {
                Ok(values) => supplied.values.extend(values),
                Err(problem) => {
                    problems.push(problem);
                    supplied = Self { values: FxHashMap::default(), incomplete: true };
                }
            }
        }
        supplied
    }
}

fn read_tfvars(project: &Project, path: &Path) -> Result<Vec<(Str, Value)>, Diagnostic> {
    let values = read_variables(project, path)?.into_iter().map(|set| match set.value.kind {
        ExprKind::Literal(value) => Ok((set.name, value)),
        _ => Err(project.error(
            Code::InvalidTemplate,
            "the value of an AOS input must be a plain constant",
            set.span,
        )),
    });
    values.collect()
}

fn read_yaml(project: &Project, path: &Path) -> Result<Vec<(Str, Value)>, Diagnostic> {
    fn constant(node: &Node, span: &impl Fn(&Node) -> Span) -> Value {
        let content = match &node.content {
            // Keep the written text, which can be converted to whichever type the input has.
            Content::Scalar(value, text)
                if value.as_number().is_some_and(|own| own.to_string() != **text) =>
            {
                text.clone().into()
            }
            Content::Scalar(value, _) => value.clone(),
            Content::List(items) => Value::tuple(items.iter().map(|item| constant(item, span)).collect()),
            Content::Mapping(entries) => Value::object(
                entries.iter().map(|entry| (entry.key.clone(), constant(&entry.value, span))).collect(),
            ),
        };
        content.with_origin(Some(span(node)))
    }
    let file = project.read_source(path, FileRole::Variables)?;
    let span = |node: &Node| Span::new(file.id, node.at.clone());
    match outline::parse_yaml(&file.text) {
        Ok(root) if root.is_mapping() => Ok(constant(&root, &span).entries().to_vec()),
        Ok(root) => Err(project.error(
            Code::InvalidTemplate,
            "a file of inputs holds only `name: value` lines",
            span(&root),
        )),
        Err(fault) => Err(project.error(Code::SyntaxError, fault.message, Span::new(file.id, fault.at))),
    }
}

pub(crate) fn is_secret(input: &Node) -> bool {
    input.get("type").and_then(Node::text).is_some_and(|ty| matches!(&**ty, "password" | "secret"))
}

impl<'a> Evaluator<'a> {
    pub(crate) fn collect_inputs(&mut self) {
        for entry in self.section(Section::Inputs.key()) {
            if !self.declaration(Section::Inputs, &entry.key).is_ok_and(|last| std::ptr::eq(last, entry)) {
                continue;
            }
            let value = self.named(Section::Inputs, &entry.key).unwrap_or_else(|_| failed());
            self.stack.variables.push((entry.key.clone(), value));
            let marks = if is_secret(&entry.value) { Marks::SENSITIVE } else { Marks::NONE };
            let default = self.default_of(entry).map(|default| ("default".into(), default.marked(marks)));
            let ty = entry.value.get("type").map(|ty| ("type".into(), self.rendered(ty, "")));
            self.add_named(Mode::Input, entry, Value::object(ty.into_iter().chain(default).collect()));
        }
        let mut given: Vec<_> = self.supplied.values.iter().filter(|(name, _)| is_pseudo(name)).collect();
        given.sort_by_key(|(name, _)| *name);
        self.stack.variables.extend(given.into_iter().map(|(name, value)| (name.clone(), value.clone())));
    }

    pub(crate) fn pseudo_parameter(&self, name: &Str) -> Option<Value> {
        let short = unprefixed(name)?;
        if short == "NoValue" {
            return Some("".into());
        }
        let given = ["HuaweiCloud.", "Cloud."]
            .iter()
            .find_map(|own| self.supplied.values.get(&*format!("{own}{short}")));
        let unset = || Unknown::new(Type::Any, Cause::Deployment(name.clone())).not_null().into();
        is_pseudo(name).then(|| given.cloned().unwrap_or_else(unset))
    }

    fn default_of(&mut self, input: &Entry) -> Option<Value> {
        let default = input.value.get("default")?;
        Some(match declared_type(&input.value) {
            Some(Type::String) => self.rendered(default, &input.key),
            _ => self.value(default, &input.key),
        })
    }

    pub(crate) fn input(&mut self, input: &'a Entry) -> Value {
        let Entry { key: name, key_at, value: fields } = input;
        if !fields.is_mapping() && !fields.is_null() {
            self.warn(
                Code::UnexpectedBlock,
                format!("the input `{name}` must be a mapping, with its value under `default`"),
                key_at,
            );
        }
        let marks = if is_secret(fields) { Marks::SENSITIVE } else { Marks::NONE };
        let default = self.default_of(input);
        let value = match (self.supplied.values.get(name).filter(|given| !given.is_null()), default) {
            // With no declared type, a value from the command line takes the type of the default.
            (Some(given), Some(default))
                if declared_type(fields).is_none() && default.ty().is_primitive() =>
            {
                convert(given, &default.ty()).unwrap_or_else(|_| given.clone())
            }
            (Some(given), _) => given.clone(),
            (None, _) if self.supplied.incomplete => failed(),
            (None, Some(default)) => default,
            (None, None) => {
                let unset = Unknown::new(Type::Any, Cause::Variable(name.clone()));
                Value::from(unset).with_origin(Some(self.span(key_at)))
            }
        };
        let value = value.marked(marks);
        // Record it first, so that it is masked even if it is refused below.
        self.stack.sensitive.push(Value::object(vec![(name.clone(), value.clone())]));
        match typed(&value, fields) {
            Some(value) if self.meets_constraints(input, &value) => value,
            Some(_) => failed().marked(marks),
            None => {
                self.warn(
                    Code::InvalidVariableValue,
                    format!("the value of the input `{name}` does not suit its type"),
                    key_at,
                );
                failed().marked(marks)
            }
        }
    }
}

fn is_pseudo(name: &str) -> bool {
    unprefixed(name).is_some_and(|short| PSEUDO_PARAMETERS.contains(&short))
}

/// `None` if any value will do, as for a picker such as `HuaweiCloud.ECS.Image.Id`.
fn declared_type(input: &Node) -> Option<Type> {
    match &**input.get("type")?.text()? {
        "string" | "password" | "secret" | "ip" => Some(Type::String),
        "integer" | "float" => Some(Type::Number),
        "boolean" => Some(Type::Bool),
        _ => None,
    }
}

fn typed(value: &Value, input: &Node) -> Option<Value> {
    let Some(ty) = declared_type(input) else { return Some(value.clone()) };
    let value = convert(value, &ty).ok()?;
    let is_whole = value.as_number().is_none_or(|number| number.is_whole());
    (is_whole || &**input.get("type")?.text()? != "integer").then_some(value)
}
