//! Real OpenTofu and Terraform with a `cloud` block or the `remote` backend, against a mock of HCP Terraform.

mod mock;

use std::process::Command;

use serde_json::{Value, json};

use self::mock::{Mock, TOKEN, World};
use crate::programs::{QUIET, TOOLS, program, succeed};
use crate::support::{Project, Run, driftgate};

const TEMPLATE: &str =
    "variable \"v\" { default = 1 }\nresource \"terraform_data\" \"a\" { input = \"wanted\" }\n";
const SETTINGS: &str = "[types.terraform_data]\nholds_data = true\n";
const CLOUD: &str = "cloud";
const REMOTE: &str = "backend \"remote\"";
const BY_NAME: &str = "name = \"app-prod\"";

fn backend(kind: &str, workspaces: &str) -> String {
    format!(
        "terraform {{\n{kind} {{\nhostname = \"hcp.test\"\norganization = \"acme\"\nworkspaces {{ {workspaces} }}\n}}\n}}\n"
    )
}

struct Hosted {
    tool: &'static str,
    project: Project,
    mock: Mock,
}

impl Hosted {
    /// Its runs find that `terraform_data.a` has drifted, and plan to replace it.
    fn new(tool: &'static str, execution_mode: &'static str, files: &[(&str, &str)]) -> Self {
        let local = Project::new(&[("main.tf", TEMPLATE)]);
        succeed(tool, local.root(), &["apply", "-auto-approve"]);
        succeed(tool, local.root(), &["plan", "-out=tfplan", "-replace=terraform_data.a"]);
        let mut plan: Value =
            serde_json::from_str(&succeed(tool, local.root(), &["show", "-json", "tfplan"])).unwrap();
        let mut drift = plan["resource_changes"][0].clone();
        let recorded = drift["change"]["before"].clone();
        drift["change"] = json!({"actions": ["update"], "before": recorded, "after": recorded});
        drift["change"]["after"]["input"] = json!("changed");
        plan["resource_drift"] = json!([drift]);
        let state = local.read("terraform.tfstate");
        let mock = Mock::start(World { execution_mode, plan, state, ..World::default() });

        let project = Project::new(&[&[("main.tf", TEMPLATE), ("driftgate.toml", SETTINGS)], files].concat());
        let hosted = Self { tool, project, mock };
        hosted.configure(&format!("credentials \"hcp.test\" {{ token = \"{TOKEN}\" }}\n"));
        hosted
    }

    /// A `host` block takes the place of service discovery, which would need TLS.
    fn configure(&self, credentials: &str) {
        let api = format!("\"{}/api/v2/\"", self.mock.url);
        let services = format!("\"tfe.v2\" = {api}\n\"tfe.v2.1\" = {api}\n\"state.v2\" = {api}");
        self.project.write(
            "cli.tfrc",
            format!("{credentials}host \"hcp.test\" {{\nservices = {{\n{services}\n}}\n}}\n"),
        );
    }

    fn run(&self, command: &mut Command) -> Run {
        Run::of(command.envs(QUIET).env("TF_CLI_CONFIG_FILE", "cli.tfrc"), b"")
    }

    fn driftgate(&self, arguments: &[&str]) -> Command {
        let mut command = driftgate(self.project.root());
        command.args(arguments).args(["--format=json", "--tool", self.tool]);
        command
    }

    fn refresh(&self, flags: &[&str]) -> Run {
        self.run(self.driftgate(&["drift", "--refresh", "--timeout=2m"]).args(flags))
    }

    /// Nothing was written but this many speculative runs, which can never be applied.
    #[track_caller]
    fn assert_only_speculative(&self, runs: usize) {
        let world = self.mock.world();
        let writes: Vec<String> =
            world.log.iter().filter(|it| it.method != "GET").map(|it| it.line()).collect();
        let of_one = [
            "POST /api/v2/workspaces/ws-app-prod/configuration-versions",
            "PUT /upload",
            "POST /api/v2/runs",
        ];
        assert_eq!(writes, of_one.repeat(runs), "{}", self.tool);
        assert!(
            world.created("configuration-versions").iter().all(|it| it["attributes"]["speculative"] == true)
        );
        assert!(world.created("runs").iter().all(|it| it["attributes"]["save-plan"] != true));
    }
}

#[track_caller]
fn assert_drifted(run: &Run) {
    assert_eq!(
        (run.problems(), run.verdicts("drift-ordinary")),
        (vec![], vec!["fail terraform_data.a".into()])
    );
}

#[test]
fn a_remote_workspace_is_audited_with_one_speculative_run() {
    let in_json = json!({"terraform": {"cloud": {
        "hostname": "hcp.test", "organization": "acme", "workspaces": {"name": "app-prod"},
    }}});
    let named = &["--workspace=app-prod"][..];
    let cases = [
        ("backend.tf", backend(CLOUD, BY_NAME), &[][..]),
        ("backend.tf", backend(REMOTE, BY_NAME), &[]),
        ("backend.tf", backend(REMOTE, "prefix = \"app-\""), &["--workspace=prod"]),
        ("backend_override.tf", backend(CLOUD, "tags = [\"app\"]"), named),
        ("backend.tf.json", in_json.to_string(), named),
    ];
    for tool in TOOLS {
        for (file, text, flags) in &cases {
            let hosted = Hosted::new(tool, "remote", &[(file, text)]);
            assert_drifted(&hosted.refresh(flags));
            hosted.assert_only_speculative(1);
        }
    }
}

#[test]
fn settings_and_a_token_that_only_the_data_directory_holds_are_used() {
    for tool in TOOLS {
        let settings = format!(
            "hostname = \"hcp.test\"\norganization = \"acme\"\ntoken = \"{TOKEN}\"\nworkspaces {{ {BY_NAME} }}\n"
        );
        let partial = format!("terraform {{\n{REMOTE} {{}}\n}}\n");
        let hosted = Hosted::new(tool, "agent", &[("backend.tf", &partial), ("backend.hcl", &settings)]);
        hosted.configure("");
        for runs in 1..=2 {
            let mut command = hosted.driftgate(&["drift", "--refresh"]);
            command.env("TF_DATA_DIR", hosted.project.root().join(".data"));
            let run = hosted.run(command.env("TF_CLI_ARGS_init", "-backend-config=backend.hcl"));
            assert_drifted(&run);
            assert!(!run.stdout.contains(TOKEN) && !run.stderr.contains(TOKEN));
            hosted.assert_only_speculative(runs);
        }
    }
}

#[test]
fn a_workspace_with_local_execution_is_planned_here() {
    for tool in TOOLS {
        for kind in [CLOUD, REMOTE] {
            let hosted = Hosted::new(tool, "local", &[("backend.tf", &backend(kind, BY_NAME))]);
            let run = hosted.refresh(&["--var", "v=2"]);
            assert_eq!(
                (run.code, run.problems(), &run.json()["summary"]["resources"]),
                (0, vec![], &json!(1))
            );
            hosted.assert_only_speculative(0);
        }
    }
}

#[test]
fn a_workspace_that_the_flag_names_is_not_created() {
    for tool in TOOLS {
        for text in [backend(CLOUD, "tags = [\"app\"]"), backend(REMOTE, "prefix = \"app-\"")] {
            let hosted = Hosted::new(tool, "remote", &[("backend.tf", &text)]);
            let run = hosted.refresh(&["--workspace=absent"]);
            assert!(run.code == 2 && run.problems()[0].contains("workspace"), "{run:?}");
            hosted.assert_only_speculative(0);
        }
    }
}

#[test]
fn variables_reach_a_cloud_run_and_the_remote_backend_refuses_them_before_it_starts_one() {
    for tool in TOOLS {
        let cloud = Hosted::new(tool, "remote", &[("backend.tf", &backend(CLOUD, BY_NAME))]);
        assert_drifted(&cloud.refresh(&["--var", "v=2"]));
        let variables = cloud.mock.world().created("runs")[0]["attributes"]["variables"].take();
        assert_eq!(variables[0]["key"], "v");

        let remote = Hosted::new(tool, "remote", &[("backend.tf", &backend(REMOTE, BY_NAME))]);
        let run = remote.refresh(&["--var", "v=2"]);
        assert!(run.code == 2 && run.problems()[0].contains("Run variables are currently not"), "{run:?}");
        remote.assert_only_speculative(0);
    }
}

#[test]
fn a_run_that_fails_or_cannot_be_read_is_an_error() {
    for tool in TOOLS {
        let hosted = Hosted::new(tool, "remote", &[("backend.tf", &backend(CLOUD, BY_NAME))]);
        hosted.mock.world().normal_runs_fail = true;
        let failed = hosted.refresh(&[]);
        assert!(failed.code == 2 && failed.problems()[0].contains("from a refresh-only plan"), "{failed:?}");
        hosted.assert_only_speculative(2);

        hosted.mock.world().normal_runs_fail = false;
        hosted.mock.world().plan = Value::Null;
        let unread = hosted.refresh(&[]);
        assert!(unread.code == 2 && unread.problems()[0].contains("admin access"), "{unread:?}");
        hosted.assert_only_speculative(3);
    }
}

#[test]
fn the_gate_reads_a_saved_cloud_plan() {
    for tool in TOOLS {
        let hosted = Hosted::new(tool, "remote", &[("backend.tf", &backend(CLOUD, BY_NAME))]);
        for arguments in [&["init"][..], &["plan", "-out=tfplan"]] {
            let run = hosted.run(program(tool, hosted.project.root()).args(arguments));
            assert_eq!(run.code, 0, "{run:?}");
        }
        assert!(hosted.project.read("tfplan").starts_with("{\"remote_plan_format\":1"));
        assert_eq!(hosted.mock.world().created("runs")[0]["attributes"]["save-plan"], true);
        hosted.mock.world().log.clear();

        let gate = || hosted.run(&mut hosted.driftgate(&["gate", "tfplan"]));
        let run = gate();
        assert_eq!((run.code, run.verdicts("plan-destroys-data")), (1, vec!["fail terraform_data.a".into()]));
        assert_eq!(run.findings("plan-destroys-data")[0]["location"]["path"], "main.tf");
        hosted.mock.world().plan = Value::Null;
        let unread = gate();
        assert!(unread.code == 2 && unread.problems()[0].contains("admin access"), "{unread:?}");
        hosted.assert_only_speculative(0);
    }
}
