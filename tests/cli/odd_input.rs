//! Input that once ended in a panic, overflowed the stack or never ended.

use serde_json::{Map, Value, json};

use crate::support::Project;

const RULE: &str = "aws-ebs-unencrypted";

#[test]
fn a_type_may_grow_while_its_value_stays_small() {
    let steps = [
        "true ? null : [@, @]",
        "true ? null : [@]",
        "var.c ? [@, @] : null",
        "coalesce([null], [[@, @]])[0]",
        "slice(tolist([[@, @]]), 0, 0)",
    ];
    for step in steps {
        let length = if step.contains("@, @") { 60 } else { 20_000 };
        let link = |at: usize| format!("  a{at} = {}\n", step.replace('@', &format!("local.a{}", at - 1)));
        let links: String = (1..=length).map(link).collect();
        let template = format!(
            "variable \"c\" {{}}\nlocals {{\n  a0 = []\n{links}}}\n\
             resource \"aws_ebs_volume\" \"a\" {{\n  encrypted = true ? false : local.a{length} == local.a{length}\n}}\n"
        );
        let run = Project::new(&[("main.tf", &template)]).report(&["scan"]);
        assert_eq!(
            (run.problems(), run.verdicts(RULE)),
            (vec![], vec!["fail aws_ebs_volume.a".into()]),
            "{step}"
        );
    }
}

#[test]
fn a_vast_pattern_of_files_is_refused() {
    let template = format!("locals {{\n  a = fileset(\".\", \"{}\")\n}}\n", "*?".repeat(100_000));
    let run = Project::new(&[("main.tf", &template)]).report(&["scan"]);
    assert_eq!(run.problems(), ["warning main.tf:2 fileset(): the pattern is too large"]);
}

#[test]
fn references_that_fan_out_along_a_chain_of_modules_are_not_followed_for_ever() {
    let both = |holder: String| json!({"references": [format!("{holder}.a"), format!("{holder}.b")]});
    let call = |at: usize| {
        let (argument, output) =
            (both(format!("module.m{}", at - 1)), json!({"expression": both("var".into())}));
        let call = json!({"expressions": {"a": argument, "b": argument}, "module": {"outputs": {"a": output, "b": output}}});
        (format!("m{at}"), call)
    };
    let block =
        json!({"address": "aws_ebs_volume.a", "expressions": {"encrypted": both("module.m30".into())}});
    let plan = json!({
        "format_version": "1.2",
        "configuration": {"root_module": {"resources": [block], "module_calls": (1..=30).map(call).collect::<Map<_, _>>()}},
        "resource_changes": [{"mode": "managed", "type": "aws_ebs_volume", "name": "a",
            "change": {"actions": ["create"], "after": {}, "after_unknown": {"encrypted": true}}}],
    });
    let run = Project::new(&[("plan.json", &plan.to_string())]).report(&["scan", "plan.json"]);
    assert_eq!(run.verdicts(RULE), ["unknown aws_ebs_volume.a"]);
}

#[test]
fn a_state_may_mark_very_many_keys_of_one_map() {
    let keys = || (0..30_000).map(|at| format!("k{at}"));
    let path = |key| json!([{"type": "get_attr", "value": "m"}, {"type": "index", "value": {"value": key}}]);
    let instance = json!({
        "attributes": {"m": keys().map(|key| (key, json!(7))).collect::<Map<_, _>>()},
        "sensitive_attributes": keys().skip(1).map(path).collect::<Value>(),
    });
    let resource = json!({"mode": "managed", "type": "x_y", "name": "a", "instances": [instance]});
    let state = json!({"version": 4, "resources": [resource]});
    let shown = Project::new(&[("state.json", &state.to_string())]).run(&["inspect", "state.json"]).json();
    let map = &shown["resources"][0]["values"]["m"];
    assert_eq!(
        [&map["k0"], &map["k1"], &map["k29999"]],
        [&json!(7), &json!("(sensitive)"), &json!("(sensitive)")]
    );
}
