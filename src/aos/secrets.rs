//! Marks the secrets in an AOS template that redaction cannot find by name.

use super::evaluator::{Evaluator, Section};
use super::functions::Call;
use super::{NODES_KEY, inputs, unprefixed};
use crate::model::{Marks, Value};
use crate::template::outline::{Content, Node};

/// Marks the entries of a Kubernetes secret, and those of a config map that are files or assignments.
pub(crate) fn marked(type_name: &str, properties: Value) -> Value {
    match unprefixed(type_name).and_then(|name| name.rsplit('.').next()) {
        Some("Secret") => with_data(&properties, &|entry| {
            let text = entry.as_number().map(|number| entry.with_content(number.to_string().into()));
            text.unwrap_or_else(|| entry.clone()).marked(Marks::SENSITIVE)
        }),
        Some("ConfigMap") => with_data(&properties, &mark_documents),
        _ => properties,
    }
}

fn mark_documents(entry: &Value) -> Value {
    match entry.as_str() {
        Some(text) if text.contains(['=', '\n']) || text.contains(": ") => {
            entry.clone().marked(Marks::SENSITIVE)
        }
        _ => entry.map_children(|_, piece| Some(mark_documents(piece))),
    }
}

fn with_data(holder: &Value, change: &dyn Fn(&Value) -> Value) -> Value {
    holder.map_children(|step, child| {
        Some(match step.as_key() {
            Some("k8sManifest") => with_data(child, change),
            Some("data" | "stringData") if child.depth() == 0 => change(child),
            Some("data" | "stringData") => child.map_children(|_, entry| Some(change(entry))),
            _ => child.clone(),
        })
    })
}

impl Evaluator<'_> {
    /// Tells redaction where secrets are written. A line in a report may hold text that never became a value,
    /// such as a branch not taken, a piece of a `concat` or a node that is not created, and YAML need not quote
    /// it.
    pub(crate) fn collect_written_secrets(&mut self) {
        let mut written = Vec::new();
        for node in self.section(NODES_KEY).chain(self.section("policies")) {
            let type_name = node.value.get("type").and_then(Node::text).map_or("", |name| name);
            written.extend(node.value.get("properties").map(|own| marked(type_name, self.written(own))));
        }
        for input in self.section(Section::Inputs.key()) {
            let marks = if inputs::is_secret(&input.value) { Marks::SENSITIVE } else { Marks::NONE };
            let default = input.value.get("default").map(|default| self.written(default).marked(marks));
            written.extend(default.map(|default| Value::object(vec![(input.key.clone(), default)])));
        }
        written.extend(self.section(Section::Mappings.key()).map(|table| self.written(&table.value)));
        self.stack.sensitive.append(&mut written);
    }

    /// The constants in an expression that could become part of its value.
    fn written(&self, node: &Node) -> Value {
        let each = |nodes: &[Node]| Value::tuple(nodes.iter().map(|node| self.written(node)).collect());
        match (&node.content, Call::of(node)) {
            (Content::Scalar(value, text), _) => {
                let value = if value.as_number().is_some() { text.clone().into() } else { value.clone() };
                value.with_origin(Some(self.span(&node.at)))
            }
            (Content::List(items), _) => each(items),
            (Content::Mapping(entries), None) => Value::object(
                entries.iter().map(|entry| (entry.key.clone(), self.written(&entry.value))).collect(),
            ),
            (_, Some(call)) => match call.name {
                "concat" | "base64_encode" => self.written(call.argument),
                "cond_if" | "select" | "split" => each(call.argument.items().get(1..).unwrap_or_default()),
                _ => Value::null(),
            },
        }
    }
}
