//! Changed roots, shards and `merge`.

use crate::samples::{PORT, VOLUME, call, commit, git, group, stacks, volume, waiver};
use crate::support::{Project, Run, driftgate};

/// Four roots with a finding each. `a` and `b` reach `modules/disk`, and `c` reads files.
fn repository() -> Project {
    let reads = "tags = { a = templatefile(\"../shared/name.tpl\", {}), b = length(fileset(\"../shared/keys\", \"*\")) }";
    let project = Project::new(&[
        ("a/main.tf", &call("m", "../modules/disk", "")),
        ("b/main.tf", &call("m", "../modules/outer", "")),
        ("c/main.tf", &volume("v", reads)),
        ("d/main.tf", &volume("v", "")),
        ("d/spare.tf", ""),
        ("modules/outer/main.tf", &call("m", "../disk", "")),
        ("modules/disk/main.tf", &volume("v", "")),
        ("shared/name.tpl", "x"),
        ("shared/keys/one", ""),
        ("shared/prod.tfvars", ""),
        ("rules/main.rego", "package main\ndeny contains \"no\" if input.format_version == \"0\"\n"),
        (
            "driftgate.toml",
            "policy = ['rules']\n[[stack]]\nname = 'prod'\npath = 'd'\nvar_files = ['shared/prod.tfvars']\n[[stack]]\nname = 'dev'\npath = 'd'\n",
        ),
    ]);
    commit(&project);
    project
}

#[test]
fn changed_since_scans_just_the_affected_roots() {
    let all = "a b c dev prod";
    for (path, expected) in [
        ("modules/disk/main.tf", "a b"),
        ("modules/outer/untracked.tf", "b"),
        ("a/terraform.tfvars", "a"),
        ("shared/prod.tfvars", "prod"),
        ("shared/name.tpl", "c"),
        ("shared/keys/two", "c"),
        ("driftgate.toml", all),
        ("rules/main.rego", all),
        ("README.md", ""),
    ] {
        let project = repository();
        project.write(path, std::fs::read_to_string(project.root().join(path)).unwrap_or_default() + "\n");
        let run = project.report(&["scan", "--changed-since", "main"]);
        assert_eq!((stacks(&run).join(" ").as_str(), run.problems()), (expected, vec![]), "{path}");
    }
}

#[test]
fn deletions_count_and_what_changed_only_on_the_other_branch_does_not() {
    let project = repository();
    git(&project, &["branch", "work"]);
    project.write("c/more.tf", "");
    commit(&project);
    git(&project, &["checkout", "-q", "work"]);
    let untouched = project.run(&["scan", "--changed-since", "main"]);
    assert!(untouched.code == 0 && untouched.stdout.contains("no root module is affected"), "{untouched:?}");
    git(&project, &["rm", "-q", "d/spare.tf", "modules/outer/main.tf"]);
    commit(&project);
    assert_eq!(stacks(&project.report(&["scan", "--changed-since", "main"])), ["b", "dev", "prod"]);
}

#[test]
fn a_revision_that_is_absent_or_looks_like_an_option_is_an_error() {
    let project = repository();
    for revision in ["absent", "--output=written", "main; touch written", "main..main", ""] {
        assert_eq!(project.run(&["scan", &format!("--changed-since={revision}")]).code, 2, "{revision}");
    }
    assert!(!project.root().join("written").exists());
}

#[test]
fn a_file_is_judged_through_the_roots_that_reach_it() {
    let project = repository();
    let judged = |files: &[&str]| stacks(&project.report(&[&["scan"], files].concat())).join(" ");
    assert_eq!(judged(&["modules/disk/main.tf"]), "a b");
    assert_eq!(judged(&["modules/outer/main.tf", "c/main.tf"]), "b c");
    assert_eq!(judged(&["shared/prod.tfvars", "a"]), "a prod");
    assert_eq!(judged(&["driftgate.toml"]), "a b c dev prod");
    let excluded = project.report(&["scan", "c/main.tf", "--exclude", "c"]);
    assert_eq!((excluded.code, stacks(&excluded).len()), (0, 0));
}

fn write_shards(project: &Project, command: &[&str], count: usize) -> Vec<String> {
    let write = |index| {
        let (part, name) = (format!("{index}/{count}"), format!("{}-{index}-of-{count}.json", command[0]));
        project.run(&[command, &["--shard", &part, "--output", &format!("json={name}")]].concat());
        name
    };
    (1..=count).rev().map(write).collect()
}

fn merge(project: &Project, names: &[String], format: &str) -> Run {
    project.run(&[vec!["merge", "--format", format], names.iter().map(String::as_str).collect()].concat())
}

fn assert_shards_merge_exactly(project: &Project, command: &[&str], counts: &[usize]) {
    let formats = <driftgate::report::Format as strum::VariantNames>::VARIANTS.iter().copied();
    let no_fixes: &[&str] = if command[0] == "scan" { &["--sarif-fixes=false"] } else { &[] };
    let whole: Vec<_> =
        formats.map(|it| (project.run(&[command, no_fixes, &["--format", it]].concat()), it)).collect();
    for count in counts {
        let names = write_shards(project, command, *count);
        for (whole, format) in &whole {
            let merged = merge(project, &names, format);
            assert_eq!((merged.code, &merged.stdout), (whole.code, &whole.stdout), "{format} from {count}");
        }
    }
}

#[test]
fn shards_of_a_scan_merge_to_exactly_the_whole_report() {
    let project = repository();
    let unknown = "variable \"x\" {}\nvariable \"cidr\" { default = \"0.0.0.0/0\" }\n".to_owned()
        + &volume("v", "count = 12").replace("false", "var.x")
        + &group("g", &[("", 22)]).replace("\"0.0.0.0/0\"", "var.cidr");
    project.write("e/main.tf", unknown + "locals { a = local.absent }\n");
    project.write("e/unused.tfvars", "");
    project.write("z/main.tf", "locals { it = \"../c\" }\nmodule \"m\" { source = local.it }\n");
    let waivers = waiver(VOLUME, "*", "stack = 'prod'") + &waiver(PORT, "unused", "");
    project.write("driftgate.toml", project.read("driftgate.toml") + &waivers);
    let problems = project.report(&["scan"]).problems();
    assert_eq!(problems.iter().filter(|it| it.contains("matches no finding")).count(), 1);
    assert_shards_merge_exactly(&project, &["scan"], &[1, 2, 7]);
    assert_shards_merge_exactly(&project, &["scan", "--strict", "--fail-on", "low"], &[3]);
}

#[test]
fn what_one_shard_declares_sensitive_is_masked_in_the_others() {
    let declares = "variable \"x\" {\n  sensitive = true\n  default = \"FAKE-q7Zr41\"\n}\n";
    let repeats = volume("v", "").replace("false", "\"FAKE-q7Zr41\" == \"\"");
    let alone = Project::new(&[("b/main.tf", &repeats)]);
    assert!(alone.run(&["scan"]).stdout.contains("FAKE-q7Zr41"));
    let project = Project::new(&[("a/main.tf", declares), ("b/main.tf", &repeats)]);
    let shard = project.run(&["scan", "--shard", "2/2"]);
    assert!(shard.stdout.contains("(sensitive)") && !shard.stdout.contains("FAKE-q7Zr41"), "{shard:?}");
    assert_shards_merge_exactly(&project, &["scan"], &[2]);
}

#[test]
fn shards_of_a_drift_audit_merge_to_exactly_the_whole_report() {
    let plans = [
        "web-stack-tampered/plan.json",
        "secrets-and-identity/plan.json",
        "web-stack-tampered/refresh-plan.json",
    ];
    assert_shards_merge_exactly(&Project::from_fixture("drift"), &[&["drift"], &plans[..]].concat(), &[3]);
}

#[test]
fn a_missing_repeated_or_foreign_shard_is_an_error() {
    let project = repository();
    let names = write_shards(&project, &["scan"], 3);
    let refusal = |names: &[String]| {
        let run = merge(&project, names, "json");
        assert_eq!(run.code, 2);
        run.problems().join("\n")
    };
    assert!(refusal(&names[1..]).contains("shard 3/3 is missing"));
    assert!(refusal(&[&names[..], &names[..1]].concat()).contains("shard 3/3 is given twice"));
    let others: [&dyn Fn() -> Vec<&'static str>; 3] =
        [&|| vec!["--fail-on", "low"], &|| vec!["--skip", PORT], &|| {
            project.write("modules/disk/main.tf", "");
            vec![]
        }];
    for flags in others {
        project.run(
            &[vec!["scan", "--shard", "3/3", "--output", &format!("json={}", names[0])], flags()].concat(),
        );
        assert!(refusal(&names).contains("different runs"));
    }
    for part in ["0/3", "4/3", "1", "1/0"] {
        assert_eq!(project.run(&["scan", "--shard", part]).code, 2);
    }
}

#[test]
fn reports_of_different_jobs_merge_with_one_finding_per_fingerprint() {
    let project = Project::from_fixture("drift/web-stack-tampered");
    let runs = [["scan", "live.json"], ["drift", "plan.json"]].map(|command| project.report(&command));
    project.write("scan.json", &runs[0].stdout);
    project.write("drift.json", &runs[1].stdout);
    let fingerprints = |run: &Run| -> Vec<String> {
        run.json()["findings"].as_array().unwrap().iter().map(|it| it["fingerprint"].to_string()).collect()
    };
    let merged = project.report(&["merge", "scan.json", "drift.json"]);
    let expected: std::collections::BTreeSet<String> = runs.iter().flat_map(fingerprints).collect();
    let mut found = fingerprints(&merged);
    found.sort();
    assert_eq!((merged.code, found), (1, Vec::from_iter(expected)));
    assert_eq!(merged.json()["command"], "merge");
}

#[test]
fn shards_must_agree_on_the_declared_variables_of_the_environment() {
    let project = Project::new(&[("a/main.tf", "variable \"on\" {}\n"), ("b/main.tf", "")]);
    let names = write_shards(&project, &["scan"], 2);
    for (variable, code) in [("TF_VAR_other", 0), ("TF_VAR_on", 2)] {
        let flags = ["scan", "--shard", "2/2", "--output", &format!("json={}", names[0])];
        Run::of(driftgate(project.root()).args(flags).env(variable, "false"), b"");
        assert_eq!(merge(&project, &names, "json").code, code, "{variable}");
    }
}

#[test]
fn a_call_cannot_hide_a_root_that_has_a_backend() {
    for state in ["backend \"s3\" {}", "cloud {}"] {
        let root = format!("terraform {{\n  {state}\n}}\n{}", volume("v", ""));
        let project = Project::new(&[("a/main.tf", &call("m", "../b", "count = 0")), ("b/main.tf", &root)]);
        assert_eq!(stacks(&project.report(&["scan"])), ["b"], "{state}");
    }
}
