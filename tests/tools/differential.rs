//! Random expressions, evaluated by a real `tofu plan` and by `driftgate inspect`.
//!
//! `DIFFERENTIAL_SEEDS=10..50` tries other seeds.

mod grammar;

use std::collections::BTreeMap;

use serde_json::Value as Json;

use crate::programs;
use crate::support::Project;

const EXPRESSIONS: usize = 400;
const UNKNOWN: &str = "<unknown>";

/// Each resource's `input` by its name, with [`UNKNOWN`] wherever it is not known.
type Inputs = BTreeMap<String, Json>;

#[test]
fn random_expressions_agree_with_a_real_plan() {
    let seeds = std::env::var("DIFFERENTIAL_SEEDS").unwrap_or_else(|_| "0..3".into());
    let (first, end) = seeds.split_once("..").unwrap();
    let mut tally = Tally::default();
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let mut random = fastrand::Rng::with_seed(seed);
        let expressions: Vec<String> = (0..EXPRESSIONS).map(|_| grammar::expression(&mut random)).collect();
        compare(&expressions, &mut tally);
    }
    let Tally { compared, undecided, wrong } = tally;
    println!("{}\n{compared} compared, {} undecided", undecided.join("\n"), undecided.len());
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.join("\n"));
    assert!(undecided.len() * 100 <= compared, "more than 1% are undecided");
}

#[derive(Default)]
struct Tally {
    compared: usize,
    undecided: Vec<String>,
    wrong: Vec<String>,
}

/// Each expression is planned with its unknowns hidden, and again with them shown. The second says
/// whether we are right where we know more than the plan does.
fn compare(expressions: &[String], tally: &mut Tally) {
    let mut cases = BTreeMap::new();
    for (at, expression) in expressions.iter().enumerate() {
        cases.insert(format!("shown_{at}"), expression.replace("UNKNOWN", "local.shown"));
        if expression.contains("UNKNOWN") {
            cases.insert(format!("hidden_{at}"), expression.replace("UNKNOWN", "local.hidden"));
        }
    }
    // One failure would end the plan, so a first one finds those that fail or hold an infinity.
    let checks =
        run(&cases, |expression| format!("[can({expression}), can(jsonencode({expression}))]"), tally);
    let fails = |name: &str| checks[name].as_array().is_some_and(|checks| checks.contains(&false.into()));
    cases.retain(|name, _| !fails(name) && !fails(&name.replace("hidden", "shown")));
    // JSON numbers are compared roughly; the encoded text has every digit.
    run(
        &cases,
        |expression| format!("[for v in [{expression}] : [v, jsonencode(v), issensitive(v)]][0]"),
        tally,
    );
}

fn run(cases: &BTreeMap<String, String>, wrap: fn(&str) -> String, tally: &mut Tally) -> Inputs {
    let project = Project::new(&[("main.tf", &template(cases, wrap))]);
    let (planned, inspected) = (plan(&project), inspect(&project));
    for (name, expression) in cases {
        let (theirs, ours) = (&planned[name], &inspected[name]);
        let eventual = &planned[&name.replace("hidden", "shown")];
        // When an expression fails once its unknowns are known, it matters little who notices early.
        if name.starts_with("hidden") && eventual[0] == false && eventual[1] == false {
            continue;
        }
        let report = || format!("{expression}\n  tofu: {theirs}\n  ours: {ours}");
        match verdict(theirs, ours, Some(eventual)) {
            Verdict::Right => {}
            Verdict::Undecided => tally.undecided.push(report()),
            Verdict::Wrong => tally.wrong.push(report()),
        }
        tally.compared += 1;
    }
    planned
}

fn template(cases: &BTreeMap<String, String>, wrap: fn(&str) -> String) -> String {
    let hidden = grammar::UNKNOWNS.map(|(name, hidden, _)| format!("{name} = {hidden}")).join(", ");
    let shown = grammar::UNKNOWNS.map(|(name, _, shown)| format!("{name} = {shown}")).join(", ");
    let locals = format!(
        "locals {{\n  hidden = {{ {hidden} }}\n  shown = {{ {shown} }}\n  template = \"<$${{v}}>\"\n}}\n"
    );
    let resource = |name: &str, input: &str| {
        format!("resource \"terraform_data\" \"{name}\" {{\n  input = {input}\n}}\n")
    };
    cases
        .iter()
        .fold(locals + &resource("seed", "0"), |text, (name, case)| text + &resource(name, &wrap(case)))
}

fn plan(project: &Project) -> Inputs {
    programs::plan(project, &[]);
    let plan: Json = serde_json::from_str(&project.read("plan.json")).unwrap();
    let input = |resource: &Json| {
        let change = &resource["change"];
        (
            resource["name"].as_str().unwrap().into(),
            with_unknowns(&change["after"]["input"], &change["after_unknown"]["input"]),
        )
    };
    plan["resource_changes"].as_array().unwrap().iter().map(input).collect()
}

fn with_unknowns(value: &Json, unknown: &Json) -> Json {
    let mut value = value.clone();
    match unknown {
        Json::Bool(true) => return UNKNOWN.into(),
        Json::Array(flags) => {
            flags.iter().enumerate().for_each(|(at, flag)| value[at] = with_unknowns(&value[at], flag))
        }
        Json::Object(flags) => {
            flags.iter().for_each(|(key, flag)| value[key] = with_unknowns(&value[key], flag))
        }
        _ => {}
    }
    value
}

fn inspect(project: &Project) -> Inputs {
    let report = project.run(&["inspect", ".", "--show-sensitive"]).json();
    let input = |resource: &Json| {
        let mut values = resource["values"].clone();
        for path in resource["unknown"].as_array().into_iter().flatten() {
            let place =
                path.as_array().unwrap().iter().fold(&mut values, |holder, step| match step.as_str() {
                    Some(key) => &mut holder[key],
                    None => &mut holder[step.as_u64().unwrap() as usize],
                });
            *place = UNKNOWN.into();
        }
        (resource["address"].as_str().unwrap().replace("terraform_data.", ""), values["input"].take())
    };
    report["resources"].as_array().unwrap().iter().map(input).collect()
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Right,
    Undecided,
    Wrong,
}

fn verdict(theirs: &Json, ours: &Json, eventual: Option<&Json>) -> Verdict {
    let worst = |verdicts: &mut dyn Iterator<Item = Verdict>| verdicts.max().unwrap_or(Verdict::Right);
    match (theirs, ours) {
        _ if theirs == ours || eventual == Some(ours) => Verdict::Right,
        _ if theirs == UNKNOWN => match eventual.map(|eventual| verdict(eventual, ours, None)) {
            Some(Verdict::Wrong) => Verdict::Wrong,
            _ => Verdict::Right,
        },
        _ if ours == UNKNOWN => Verdict::Undecided,
        (Json::Number(a), Json::Number(b))
            if a.as_f64().map(|a| a as f32) == b.as_f64().map(|b| b as f32) =>
        {
            Verdict::Right
        }
        (Json::Array(a), Json::Array(b)) if a.len() == b.len() => worst(
            &mut (0..a.len()).map(|at| verdict(&a[at], &b[at], eventual.and_then(|value| value.get(at)))),
        ),
        (Json::Object(a), Json::Object(b)) if a.keys().eq(b.keys()) => worst(
            &mut a.keys().map(|key| verdict(&a[key], &b[key], eventual.and_then(|value| value.get(key)))),
        ),
        _ => Verdict::Wrong,
    }
}
