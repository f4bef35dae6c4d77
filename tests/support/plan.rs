//! Composes plans in the form that `show -json` writes.

use serde_json::{Value, json};

use super::{Project, Run, text};

/// As a value, stands for one that is only known after apply.
pub const UNKNOWN: &str = "(known after apply)";

#[derive(Clone, Default)]
pub struct Plan {
    changes: Vec<Value>,
    drift: Vec<Value>,
    blocks: Vec<Value>,
}

fn entry(address: &str, actions: &[&str], before: &Value, after: &Value) -> Value {
    let (type_name, name) = address.split_once('.').unwrap();
    let fields = || after.as_object().into_iter().flatten();
    let unknown: Value =
        fields().filter(|(_, it)| *it == UNKNOWN).map(|(key, _)| (key.clone(), true)).collect();
    let known: Value =
        fields().filter(|(_, it)| *it != UNKNOWN).map(|(key, it)| (key.clone(), it.clone())).collect();
    let after = if after.is_null() { Value::Null } else { known };
    let change = json!({"actions": actions, "before": before, "after": after, "after_unknown": unknown});
    json!({"address": address, "mode": "managed", "type": type_name, "name": name, "change": change})
}

/// The values with some attributes replaced.
pub fn with(values: &Value, edits: &Value) -> Value {
    let all = [values, edits].into_iter().flat_map(|it| it.as_object().unwrap().clone());
    all.collect()
}

/// An access policy of these statements, as an attribute holds it.
pub fn policy(statements: &[&Value]) -> String {
    json!({"Version": "2012-10-17", "Statement": statements}).to_string()
}

impl Plan {
    pub fn change(mut self, address: &str, actions: &[&str], before: &Value, after: &Value) -> Self {
        self.changes.push(entry(address, actions, before, after));
        self
    }

    pub fn keep(self, address: &str, values: &Value) -> Self {
        self.change(address, &["no-op"], values, values)
    }

    pub fn create(self, address: &str, values: &Value) -> Self {
        self.change(address, &["create"], &Value::Null, values)
    }

    pub fn update(self, address: &str, values: &Value, edits: &Value) -> Self {
        self.change(address, &["update"], values, &with(values, edits))
    }

    pub fn delete(self, address: &str, values: &Value) -> Self {
        self.change(address, &["delete"], values, &Value::Null)
    }

    /// Each edited attribute forces the replacement.
    pub fn replace(self, address: &str, values: &Value, edits: &Value) -> Self {
        let paths: Vec<[&String; 1]> = edits.as_object().unwrap().keys().map(|name| [name]).collect();
        self.change(address, &["delete", "create"], values, &with(values, edits))
            .note("replace_paths", json!(paths))
    }

    /// Adds a field, such as `importing`, to the latest change.
    pub fn note(mut self, field: &str, value: Value) -> Self {
        self.changes.last_mut().unwrap()["change"][field] = value;
        self
    }

    /// `live` is null for an object that is gone.
    pub fn drifted(mut self, address: &str, recorded: &Value, live: &Value) -> Self {
        self.drift.push(entry(address, &[if live.is_null() { "delete" } else { "update" }], recorded, live));
        self
    }

    /// Lists a block in the plan's `configuration`, with these arguments.
    pub fn configured(mut self, address: &str, arguments: &[&str]) -> Self {
        let expressions: Value =
            arguments.iter().map(|name| (*name, json!({"references": ["var.a"]}))).collect();
        self.blocks.push(json!({"address": address, "expressions": expressions}));
        self
    }

    pub fn text(&self) -> String {
        let configuration = json!({"root_module": {"resources": self.blocks}});
        let plan =
            json!({"format_version": "1.2", "resource_changes": self.changes, "resource_drift": self.drift});
        with(&plan, &json!({"configuration": configuration})).to_string()
    }

    pub fn project(&self) -> Project {
        Project::new(&[("plan.json", &self.text())])
    }

    /// `RULE ADDRESS` for each finding that blocks the gate, sorted.
    pub fn blockers(&self) -> Vec<String> {
        self.project().report(&["gate", "plan.json"]).blockers()
    }
}

impl Run {
    /// `RULE ADDRESS` for each blocking finding of a JSON report, sorted.
    pub fn blockers(&self) -> Vec<String> {
        let report = self.json();
        assert_ne!(self.code, 2, "{self:#?}");
        let blocking = report["findings"].as_array().unwrap().iter().filter(|it| it["blocking"] == true);
        let mut lines: Vec<String> =
            blocking.map(|it| format!("{} {}", text(&it["rule"]), text(&it["address"]))).collect();
        lines.sort();
        lines
    }
}
