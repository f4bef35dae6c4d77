//! `fixtures/eval`: templates with the values that real plans gave them.

use std::fs;

use rayon::prelude::*;
use serde_json::Value;

use crate::support::{Project, fixture, place, text};

const UNKNOWN: &str = "<unknown>";
/// These need a clock, a provider or Go's own gzip.
const MAY_BE_UNKNOWN: [&str; 4] =
    ["provider-functions", "base64gzip", "base64gunzip_round_trip", "plantimestamp"];

fn with_unknowns(resource: &Value) -> Value {
    let mut values = resource["values"].clone();
    for path in resource["unknown"].as_array().unwrap() {
        let slot = path.as_array().unwrap().iter().fold(&mut values, |holder, step| match step.as_u64() {
            Some(index) => &mut holder[usize::try_from(index).unwrap()],
            None => &mut holder[text(step)],
        });
        *slot = UNKNOWN.into();
    }
    values
}

/// Unless `exact`, an object may have more keys, and a list of blocks that is empty may be absent.
fn agrees(want: &Value, got: &Value, exact: bool) -> bool {
    match (want, got) {
        (Value::Object(want), Value::Object(all)) => {
            (!exact || want.keys().eq(all.keys()))
                && want.iter().all(|(key, want)| agrees(want, &got[key], exact))
        }
        (Value::Array(want), Value::Array(got)) => {
            want.len() == got.len() && want.iter().zip(got).all(|(want, got)| agrees(want, got, exact))
        }
        (Value::Array(want), Value::Null) => want.is_empty() && !exact,
        (Value::Number(want), Value::Number(got)) => {
            want == got || (want.is_f64() && want.as_f64() == got.as_f64())
        }
        _ => want == got,
    }
}

fn faults(case: &str) -> Vec<String> {
    let project = Project::from_fixture(&format!("eval/{case}"));
    let expected: Value = serde_json::from_str(&project.read("expected.json")).unwrap();
    let mut arguments = vec!["inspect", ".", "--show-sensitive"];
    arguments.extend(
        expected["var_files"].as_array().into_iter().flatten().flat_map(|file| ["--var-file", text(file)]),
    );
    let report = project.run(&arguments).json();
    let problems = report["problems"].as_array().unwrap();
    if let Some(wanted) = expected["error"].as_str() {
        let is_found = problems.iter().any(|problem| place(&problem["location"]) == wanted);
        return (!is_found)
            .then(|| format!("{case}: no problem at {wanted} in {problems:?}"))
            .into_iter()
            .collect();
    }
    let errors = problems.iter().filter(|problem| problem["level"] == "error");
    let mut faults: Vec<String> = errors.map(|error| format!("{case}: {error}")).collect();
    let managed =
        report["resources"].as_array().unwrap().iter().filter(|resource| resource["mode"] == "managed");
    let got: serde_json::Map<_, _> =
        managed.map(|resource| (text(&resource["address"]).to_owned(), with_unknowns(resource))).collect();
    let want = expected["resources"].as_object().unwrap();
    faults.extend(
        got.keys()
            .filter(|address| !want.contains_key(*address))
            .map(|address| format!("{case}: {address} exists")),
    );
    for (address, attributes) in want {
        for (name, want) in attributes.as_object().unwrap() {
            let got = got.get(address).map(|values| &values[name]);
            let may_be_unknown =
                MAY_BE_UNKNOWN.iter().any(|word| case.contains(word) || address.contains(word));
            let is_right = |got: &Value| {
                agrees(want, got, address.contains("terraform_data.")) || (may_be_unknown && got == UNKNOWN)
            };
            if !got.is_some_and(is_right) {
                faults.push(format!("{case}: {address}.{name}: want {want}, got {got:?}"));
            }
        }
        faults.extend((!got.contains_key(address)).then(|| format!("{case}: {address} is missing")));
    }
    faults
}

#[test]
fn every_case_evaluates_as_its_real_plan_did() {
    let entries =
        fs::read_dir(fixture("eval")).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir());
    let cases: Vec<String> = entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    assert!(cases.len() > 50);
    let faults: Vec<String> = cases.par_iter().flat_map(|case| faults(case)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
