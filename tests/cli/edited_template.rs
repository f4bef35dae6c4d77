//! A template that was edited after its JSON plan was made. Each resource of the fixture takes the start of an unknown
//! text from another kind of file, and `open.rego` objects to that start.

use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::Value;

use crate::samples::{commit_at, git, git_at};
use crate::support::{Project, Run, driftgate, text};

const GATE: [&str; 5] = ["gate", "--policy", "open.rego", "--format", "json"];
const SOURCES: [&str; 4] = ["main.tf", "override.tf", "app/main.tf", "word.txt"];
const HOUR: u64 = 3600;
/// When the plan is made.
const PLANNED: u64 = 1_500_000_000;

fn planned() -> Project {
    let project = Project::from_fixture("plans/edited");
    date_plan(&project, PLANNED);
    project
}

fn date_plan(project: &Project, unix_seconds: u64) {
    let time = humantime::format_rfc3339(UNIX_EPOCH + std::time::Duration::from_secs(unix_seconds));
    project.edit_json("plan.json", |plan| plan["timestamp"] = time.to_string().into());
    project.set_time("plan.json", unix_seconds + 1);
}

/// In a work tree that was initialised before the plan. A folder's creation time cannot be set, so the plan is
/// dated in the future, and that date is returned.
fn planned_here() -> (Project, u64) {
    let project = committed();
    project.write(".terraform/environment", "default");
    let planned = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() + HOUR;
    date_plan(&project, planned);
    (project, planned)
}

/// In a repository whose one commit is older than the plan.
fn committed() -> Project {
    let project = planned();
    project.write(".gitignore", "plan.json\n.terraform\n");
    git(&project, &["init", "-q"]);
    commit_at(&project, PLANNED - HOUR);
    project
}

fn edit(project: &Project, file: &str) {
    project.write(file, project.read(file).replace("OPEN", "SHUT") + "\n");
    project.set_time(file, PLANNED + HOUR);
}

/// Renews the time of every file, and gives the plan a later one, as a deploy job does.
fn check_out_and_download(project: &Project) {
    SOURCES.iter().for_each(|file| project.set_time(file, PLANNED + 2 * HOUR));
    project.set_time("plan.json", PLANNED + 3 * HOUR);
}

/// The file that the gate calls edited, for the plan as a file and through a pipe.
fn edited_file(project: &Project) -> Option<String> {
    let piped = Run::of(driftgate(project.root()).args(GATE).arg("-"), project.read("plan.json").as_bytes());
    let [by_name, by_pipe] = [project.run(&[&GATE[..], &["plan.json"]].concat()), piped].map(|run| {
        let notes: Vec<Value> = run.json()["notes"].as_array().unwrap().clone();
        let files: Vec<&str> =
            notes.iter().filter_map(|it| Some(text(it).split_once(" changed after")?.0)).collect();
        let status = if files.is_empty() { "fail" } else { "unknown" };
        let statuses: Vec<Value> = run.findings("acme-open").iter().map(|it| it["status"].clone()).collect();
        assert!(run.code == 1 && files.len() <= 1 && statuses == [status; 4], "{run:?}");
        files.first().map(|file| (*file).to_owned())
    });
    assert_eq!(by_name, by_pipe);
    by_name
}

#[test]
fn an_edit_to_any_file_that_was_read_is_noticed_even_if_the_plan_was_copied_later() {
    assert_eq!(edited_file(&planned()), None);
    for file in SOURCES {
        for project in [planned(), committed()] {
            edit(&project, file);
            assert_eq!(edited_file(&project).as_deref(), Some(file));
            project.set_time("plan.json", PLANNED + 2 * HOUR);
            assert_eq!(edited_file(&project).as_deref(), Some(file));
        }
    }
}

#[test]
fn the_plans_own_variables_win_over_an_edited_variables_file() {
    let project = planned();
    edit(&project, "terraform.tfvars");
    assert_eq!(edited_file(&project), None);
}

#[test]
fn a_fresh_checkout_is_trusted_only_at_the_planned_commit() {
    let project = committed();
    check_out_and_download(&project);
    assert_eq!(edited_file(&project), None);
    let branch = project.read(".git/HEAD").replace("ref: ", ".git/");
    let named = format!("the template of commit {};", &project.read(branch.trim())[..12]);
    assert!(project.run(&[&GATE[..], &["plan.json"]].concat()).stdout.contains(&named));

    project.write("README.md", "Not part of the template.\n");
    commit_at(&project, PLANNED + HOUR);
    assert_eq!(edited_file(&project), None);

    edit(&project, "app/main.tf");
    commit_at(&project, PLANNED + HOUR);
    check_out_and_download(&project);
    assert_eq!(edited_file(&project).as_deref(), Some("app/main.tf"));
}

#[test]
fn a_shallow_clone_of_a_later_commit_is_not_trusted() {
    let (project, clone) = (committed(), Project::new(&[]));
    edit(&project, "word.txt");
    commit_at(&project, PLANNED + HOUR);
    git(&clone, &["clone", "-q", "--depth=1", &format!("file://{}", project.root().display()), "."]);
    clone.write("plan.json", project.read("plan.json"));
    assert!(edited_file(&clone).is_some());
}

#[test]
fn a_clone_that_is_behind_the_planned_commit_is_not_trusted() {
    let (project, clone) = (committed(), Project::new(&[]));
    project.write("word.txt", project.read("word.txt") + "\n");
    commit_at(&project, PLANNED - 60);
    edit(&project, "app/main.tf");
    commit_at(&project, PLANNED + HOUR);
    git(&clone, &["clone", "-q", &format!("file://{}", project.root().display()), "."]);
    clone.write("plan.json", project.read("plan.json"));

    git(&clone, &["reset", "-q", "--hard", "HEAD~2"]);
    assert_eq!(edited_file(&clone).as_deref(), Some("word.txt"));
    git(&clone, &["checkout", "-q", "--detach"]);
    assert_eq!(edited_file(&clone).as_deref(), Some("word.txt"));
    // A release can be planned at any time.
    git(&clone, &["tag", "v1"]);
    assert_eq!(edited_file(&clone), None);
    git(&clone, &["checkout", "-q", "origin/HEAD~1"]);
    assert_eq!(edited_file(&clone), None);
}

#[test]
fn a_deleted_file_is_an_edit() {
    let project = committed();
    project.remove("override.tf");
    assert_eq!(edited_file(&project).as_deref(), Some("override.tf"));
}

#[test]
fn what_was_uncommitted_when_it_was_planned_is_trusted() {
    let project = committed();
    project.write("main.tf", project.read("main.tf") + "\n");
    project.set_time("main.tf", PLANNED - 1);
    assert_eq!(edited_file(&project), None);
}

#[test]
fn where_the_plan_was_made_a_discarded_edit_is_noticed() {
    let (project, planned) = planned_here();
    assert_eq!(edited_file(&project), None);
    project.set_time("main.tf", planned + HOUR);
    assert_eq!(edited_file(&project).as_deref(), Some("main.tf"));
}

#[test]
fn where_the_plan_was_made_a_checkout_of_an_older_commit_is_noticed() {
    let (project, planned) = planned_here();
    project.write("later_override.tf", "locals {\n  word = \"OPEN\"\n}\n");
    commit_at(&project, planned - 1);
    git_at(&project, planned + HOUR, &["checkout", "-q", "HEAD~"]);
    project.set_time(".", planned + HOUR);
    assert_eq!(edited_file(&project).as_deref(), Some("later_override.tf"));
}

#[test]
fn a_constant_that_differs_from_the_plans_discredits_the_whole_template() {
    let project = planned();
    project.edit_json("plan.json", |plan| {
        let blocks = plan["configuration"]["root_module"]["resources"].as_array_mut().unwrap();
        let seed = blocks.iter_mut().find(|block| block["name"] == "seed").unwrap();
        seed["expressions"] = serde_json::json!({"input": {"constant_value": "planned"}});
    });
    project
        .write("main.tf", project.read("main.tf").replace("\"seed\" {}", "\"seed\" { input = \"other\" }"));
    project.set_time("main.tf", PLANNED - HOUR);
    assert_eq!(edited_file(&project).as_deref(), Some("main.tf"));
}

#[test]
fn a_named_template_with_other_resources_settles_nothing() {
    let project = planned();
    project.write("main.tf", project.read("main.tf") + "resource \"terraform_data\" \"added\" {}\n");
    project.set_time("main.tf", PLANNED - HOUR);
    let run = project.run(&[&GATE[..], &["plan.json", "--template", "."]].concat());
    let statuses: Vec<Value> = run.findings("acme-open").iter().map(|it| it["status"].clone()).collect();
    assert_eq!(statuses, ["unknown"; 4], "{run:?}");
}

/// As in a shallow clone of an older commit, no file's time shows the difference. The plan is a real one.
#[test]
fn a_template_that_contradicts_the_plan_does_not_clear_its_public_policies() {
    let blockers = |file: &str, old: &str, new: &str| {
        let project = Project::from_fixture("plans/other-commit");
        project.write(file, project.read(file).replace(old, new));
        ["main.tf", "queue/main.tf"].iter().for_each(|file| project.set_time(file, 1));
        let run = project.report(&["gate", "plan.json"]);
        (run.blockers(), run.json()["notes"].to_string().contains("changed after"))
    };
    let public = [
        "aws-sns-policy-public aws_sns_topic_policy.events",
        "aws-sqs-policy-public module.queue.aws_sqs_queue_policy.this",
    ];
    assert_eq!(
        blockers("main.tf", "locals", "# A comment.\nlocals"),
        (public.map(String::from).into(), false)
    );

    let account = "\"arn:aws:iam::123456789012:root\"";
    let condition =
        "condition {\ntest = \"StringEquals\"\nvariable = \"aws:PrincipalOrgID\"\nvalues = [\"o-1\"]\n}";
    let source = "Condition = { ArnEquals = { \"aws:SourceArn\" = aws_sqs_queue.source.arn } }";
    for (file, old, new) in [
        ("main.tf", "\"AWS\"", "\"Service\"".to_owned()),
        ("main.tf", "principals {", format!("{condition}\nprincipals {{")),
        ("main.tf", "[\"*\"]", format!("[{account}]")),
        ("main.tf", "sender = \"*\"", format!("sender = {account}")),
        ("queue/main.tf", "Effect ", format!("{source}\nEffect ")),
    ] {
        let (blockers, is_noted) = blockers(file, old, &new);
        assert!(
            is_noted && public.iter().all(|it| blockers.iter().any(|own| own == it)),
            "{new}: {blockers:?}"
        );
    }
}

#[test]
fn the_templates_in_json_syntax_are_not_taken_for_constants_that_differ() {
    let project = Project::from_fixture("plans/json-syntax");
    project.write("open.rego", planned().read("open.rego"));
    let run = project.run(&[&GATE[..], &["plan.json"]].concat());
    assert_eq!((run.code, run.findings("acme-open").len()), (0, 0), "{run:?}");
}
