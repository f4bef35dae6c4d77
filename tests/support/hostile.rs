//! A project whose every name would be markup or a command, if a report let it.

use serde_json::json;

use super::Project;

pub const TEXT: &str = "<script>alert(1)</script>\"><img src=x>]]> &lt; | ` ``` @someone ![i](https://example.com/i) \
    [l](x) www.example.com #1 \u{1b}[2J\u{ffff}\r\n::error::x\n# h\n ##[error] %0A";

/// Each is followed by [`TEXT`] in the reports of [`ARGUMENTS`].
pub const PLACES: [&str; 6] = ["in-path", "in-address", "in-key", "in-value", "in-title", "in-message"];
pub const ARGUMENTS: [&str; 6] =
    ["drift", "--state=recorded.json", "--live=live.json", "--policy=rule.rego", "--no-builtin", "--strict"];

/// The project, and the flag that names its template.
pub fn project() -> (Project, String) {
    let [path, address, key, value, title, message] = PLACES.map(|place| format!("{place} {TEXT}"));
    let quoted = |text: &str| json!(text).to_string().replace('\u{ffff}', "\\uffff");
    let state = |tags| {
        let instance = json!({"index_key": address, "attributes": {"id": "vpc-1", "tags": tags}});
        let provider = "provider[\"registry.terraform.io/hashicorp/aws\"]";
        let resource = json!({"mode": "managed", "type": "aws_vpc", "name": "a", "provider": provider, "instances": [instance]});
        json!({"version": 4, "serial": 1, "lineage": "a", "resources": [resource]}).to_string()
    };
    let template = format!(
        "resource \"aws_vpc\" \"a\" {{\n  for_each = toset([{}])\n  tags = {{ env = \"a\", b = {} }}\n}}\n",
        quoted(&address),
        quoted(TEXT)
    );
    let rule = format!(
        "# METADATA\n# title: {}\n# description: {text}\n\
         # custom: {{id: hostile, severity: high, resources: [aws_vpc], fix: {text}}}\npackage hostile\n\n\
         deny contains {{\"msg\": {}, \"path\": [\"tags\"]}} if not input.values.tags.env\n",
        quoted(&title),
        quoted(&message),
        text = quoted(TEXT)
    );
    let folder = path.replace("//", "/");
    let project = Project::new(&[
        ("recorded.json", &state(json!({"env": "a"}))),
        ("live.json", &state(json!({key: value}))),
        (&format!("{folder}/main.tf"), &template),
        ("rule.rego", &rule),
    ]);
    (project, format!("--template={folder}"))
}
