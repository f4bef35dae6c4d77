//! Every kind of plan, made by real OpenTofu and real Terraform from resources that need no provider.

use std::fs;

use crate::programs::{QUIET, TOOLS, program, succeed};
use crate::support::{Project, Run, driftgate, place, text};

const HOLDS_DATA: &str = "[types.terraform_data]\nholds_data = true\n";
const TWO: &str = "resource \"terraform_data\" \"a\" {}\nresource \"terraform_data\" \"b\" {}\n";
const ONLY_A: &str = "resource \"terraform_data\" \"a\" {}\n";
const PARTIAL: &str = "only part of the stack";

struct Deployed {
    tool: &'static str,
    project: Project,
}

impl Deployed {
    fn new(tool: &'static str, template: &str) -> Self {
        let project = Project::new(&[("main.tf", template), ("driftgate.toml", HOLDS_DATA)]);
        succeed(tool, project.root(), &["apply", "-auto-approve"]);
        Self { tool, project }
    }

    fn run(&self, arguments: &[&str]) -> Run {
        Run::of(driftgate(self.project.root()).args(arguments).envs(QUIET), b"")
    }

    /// The binary plan and its JSON must be judged alike.
    fn gate(&self, template: &str, flags: &[&str]) -> Run {
        self.project.write("main.tf", template);
        let _ = fs::remove_file(self.project.root().join("tfplan"));
        Run::of(program(self.tool, self.project.root()).args(["plan", "-out=tfplan"]).args(flags), b"");
        self.project
            .write("plan.json", succeed(self.tool, self.project.root(), &["show", "-json", "tfplan"]));
        let [binary, json] = ["tfplan", "plan.json"].map(|plan| self.run(&["gate", plan, "--format=json"]));
        assert_eq!((binary.code, &binary.json()["findings"]), (json.code, &json.json()["findings"]));
        binary
    }

    /// The exit code, what is destroyed, and the problems.
    fn expect(&self, template: &str, flags: &[&str], code: i32, destroyed: &[&str], problem: Option<&str>) {
        let run = self.gate(template, flags);
        let case = format!("{} {flags:?}\n{template}\n{}", self.tool, run.stdout);
        let wanted: Vec<String> =
            destroyed.iter().map(|name| format!("fail terraform_data.{name}")).collect();
        assert_eq!((run.code, run.verdicts("plan-destroys-data")), (code, wanted), "{case}");
        assert_eq!(run.problems().len(), problem.iter().count(), "{case}");
        assert!(problem.is_none_or(|problem| run.problems()[0].contains(problem)), "{case}");
    }
}

#[test]
fn only_what_destroys_is_blocked() {
    let forget =
        format!("{ONLY_A}removed {{\nfrom = terraform_data.b\nlifecycle {{ destroy = false }}\n}}\n");
    let moved =
        TWO.replace("\"b\"", "\"c\"") + "moved {\nfrom = terraform_data.b\nto = terraform_data.c\n}\n";
    let import = format!(
        "{TWO}resource \"terraform_data\" \"c\" {{}}\nimport {{\nto = terraform_data.c\nid = \"c\"\n}}\n"
    );
    for stack in TOOLS.map(|tool| Deployed::new(tool, TWO)) {
        for harmless in [TWO, &forget, &moved, &import] {
            stack.expect(harmless, &[], 0, &[], None);
        }
        stack.expect(ONLY_A, &[], 1, &["b"], None);
        stack.expect("locals {}\n", &[], 1, &["a", "b"], None);
        stack.expect(&import, &["-destroy"], 1, &["a", "b"], None);
        stack.expect(TWO, &["-replace=terraform_data.a"], 1, &["a"], None);
        succeed(stack.tool, stack.project.root(), &["taint", "terraform_data.b"]);
        assert!(text(&stack.gate(TWO, &[]).findings("plan-destroys-data")[0]["message"]).contains("tainted"));
    }
}

#[test]
fn errored_and_refresh_only_plans_are_refused_and_targeted_ones_get_a_warning() {
    let with_output = format!("{TWO}output \"o\" {{ value = 1 }}\n");
    let protected = TWO.replacen("{}", "{\ntriggers_replace = 1\nlifecycle { prevent_destroy = true }\n}", 1);
    let grown = format!("{TWO}resource \"terraform_data\" \"c\" {{ count = 1 }}\n");
    for stack in TOOLS.map(|tool| Deployed::new(tool, TWO)) {
        let errored = stack.gate(&protected, &[]);
        assert!(errored.code == 2 && errored.problems()[0].contains("ended with an error"), "{errored:?}");
        for template in [TWO, &with_output] {
            stack.expect(template, &["-refresh-only"], 2, &[], Some("refresh-only"));
        }
        stack.expect(TWO, &["-target=terraform_data.a"], 0, &[], Some(PARTIAL));
        stack.expect(&with_output, &["-target=terraform_data.absent"], 0, &[], Some(PARTIAL));
        stack.expect(
            &grown,
            &["-target=terraform_data.a", "-target=terraform_data.b"],
            0,
            &[],
            Some(PARTIAL),
        );
        stack.expect(TWO, &["-destroy", "-target=terraform_data.a"], 1, &["a"], Some(PARTIAL));
    }
}

#[test]
fn a_block_with_no_instances_leaves_a_plan_whole() {
    for tool in TOOLS {
        let mut empty = vec!["count = 0", "for_each = {}", "for_each = toset([])", "count = length([])"];
        empty.extend((tool == "tofu").then_some("lifecycle { enabled = false }"));
        let block = |(at, body)| format!("resource \"terraform_data\" \"r{at}\" {{\n{body}\n}}\n");
        let empty: String = empty.iter().enumerate().map(block).collect();
        let stack = Deployed::new(tool, &empty);
        stack.expect(&empty, &[], 0, &[], None);
        stack.expect(&(empty.clone() + TWO), &[], 0, &[], None);
        stack.expect(&(empty.clone() + TWO), &["-destroy"], 0, &[], None);
        stack.expect(&(empty + TWO), &["-target=terraform_data.a"], 0, &[], Some(PARTIAL));
    }
}

#[test]
fn a_binary_plan_is_judged_by_its_own_sources_wherever_it_is_kept() {
    let store =
        |trigger| format!("resource \"terraform_data\" \"a\" {{\n  triggers_replace = {trigger}\n}}\n");
    for tool in TOOLS {
        let call = "module \"m\" {\n  source = \"../modules/store\"\n}\n";
        let project =
            Project::new(&[("prod/main.tf", call), ("driftgate.toml", HOLDS_DATA), (".git/HEAD", "")]);
        project.write("modules/store/main.tf", store(1));
        let (root, elsewhere) = (project.root().join("prod"), Project::new(&[]));
        let plan = elsewhere.root().join("tfplan").to_str().unwrap().to_owned();
        succeed(tool, &root, &["init"]);
        succeed(tool, &root, &["apply", "-auto-approve"]);
        project.write("modules/store/main.tf", store(2));
        succeed(tool, &root, &["plan", "-out", &plan]);
        project.write("modules/store/main.tf", format!("\n\n\n{}", store(3)));

        let in_root = |arguments: &[&str]| Run::of(driftgate(&root).args(arguments).envs(QUIET), b"");
        for command in ["scan", "drift"] {
            let run = in_root(&[command, &plan, "--format=json"]);
            assert_eq!((run.code, run.problems()), (0, vec![]), "{tool} {command}");
        }
        fs::create_dir(project.root().join("bin")).unwrap();
        std::os::unix::fs::symlink(which::which(tool).unwrap(), project.root().join("bin").join(tool))
            .unwrap();
        let apply = ["--", &format!("bin/{tool}"), "-chdir=prod", "apply", &plan];
        let from_top = |flag: &str| {
            Run::of(driftgate(project.root()).args(["gate", &plan, flag]).args(apply).envs(QUIET), b"")
        };
        for run in [in_root(&["gate", &plan, "--format=json"]), from_top("--format=json")] {
            let found = run.findings("plan-destroys-data");
            assert_eq!((run.code, found.len()), (1, 1), "{run:?}");
            assert_eq!(
                (text(&found[0]["stack"]), &*place(&found[0]["location"])),
                ("prod", "modules/store/main.tf:2")
            );
        }
        let accepted = from_top("--accept=plan-destroys-data=module.m.terraform_data.a");
        assert!(
            accepted.code == 0 && accepted.stdout.contains("1 added, 0 changed, 1 destroyed"),
            "{accepted:?}"
        );
        let stale = from_top("--fail-on=never");
        assert!(stale.code == 1 && stale.stderr.contains("stale"), "{stale:?}");
    }
}

#[test]
fn a_plan_that_cannot_be_shown_says_what_to_do() {
    let project = Project::from_fixture("drift/template-replaces-data");
    let uninitialised = Run::of(driftgate(project.root()).args(["gate", "tfplan"]).envs(QUIET), b"");
    assert!(uninitialised.code == 2 && uninitialised.stdout.contains("after `init`"), "{uninitialised:?}");
}

#[test]
fn an_encrypted_plan_is_read_through_opentofu() {
    let encryption = "terraform {\nencryption {\nkey_provider \"pbkdf2\" \"k\" { passphrase = \"FAKE-sixteen-letters\" }\n\
                      method \"aes_gcm\" \"m\" { keys = key_provider.pbkdf2.k }\nplan { method = method.aes_gcm.m }\n}\n}\n";
    Deployed::new("tofu", TWO).expect(&format!("{encryption}{ONLY_A}"), &[], 1, &["b"], None);
}

#[test]
fn a_refresh_passes_variables_on_and_never_moves_state() {
    let value = r#"FAKE it's "odd" $HOME `a` \ b=c; *"#;
    let template = format!(
        "variable \"v\" {{\nsensitive = true\ndefault = {value:?}\nvalidation {{\ncondition = var.v == {value:?}\n\
         error_message = \"Another value.\"\n}}\n}}\n{TWO}"
    );
    for stack in TOOLS.map(|tool| Deployed::new(tool, &template)) {
        let refresh = |flags: &[&str]| {
            stack.run(&[&["drift", "--refresh", "--format=json", "--tool", stack.tool], flags].concat())
        };
        let state = stack.project.read("terraform.tfstate");
        stack.project.write("terraform.tfvars", "v = \"FAKE-other\"\n");
        let flag = format!("v={value}");
        assert_eq!(refresh(&["--var", &flag]).problems(), [""; 0]);
        let refused = refresh(&["--var", &flag, "--var-file", "terraform.tfvars"]);
        assert!(refused.code == 2 && !refused.stdout.contains("FAKE"), "{refused:?}");
        assert!(refresh(&["--workspace", "absent"]).stdout.contains("no state yet"));
        assert!(!stack.project.root().join("terraform.tfstate.d").exists());

        stack.project.write("backend.tf", "terraform {\nbackend \"local\" { path = \"moved.tfstate\" }\n}\n");
        let mut command = driftgate(stack.project.root());
        command.args(["drift", "--refresh", "--tool", stack.tool]).envs(QUIET);
        let moving = Run::of(command.env("TF_CLI_ARGS_init", "-force-copy -migrate-state"), b"");
        assert!(moving.code == 2 && moving.stdout.contains(" init` failed"), "{moving:?}");
        assert!(!stack.project.root().join("moved.tfstate").exists());
        assert_eq!(stack.project.read("terraform.tfstate"), state);
    }
}
