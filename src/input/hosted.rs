//! Plans that HCP Terraform, or a service with its API, runs for a `cloud` block or the `remote` backend.
//!
//! There `plan -out` saves a run that anyone with access can apply. Without `-out` the run is speculative, and can
//! never be applied. `show -json` reads either kind, given a bookmark that names the run.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::fs::FileSystem;
use crate::model::limits;
use crate::process::cli_config;
use crate::process::tool::{Failure, Reason, Tool};

/// The whole of a saved cloud plan. The plan itself stays with the service.
#[derive(Serialize)]
pub(crate) struct Bookmark<'a> {
    remote_plan_format: u8,
    run_id: &'a str,
    hostname: &'a str,
}

impl Bookmark<'_> {
    pub(crate) fn is_one(bytes: &[u8]) -> bool {
        const MAX_BYTES: usize = 4096;
        type Fields = std::collections::BTreeMap<String, IgnoredAny>;
        bytes.len() <= MAX_BYTES
            && serde_json::from_slice(bytes).is_ok_and(|all: Fields| all.contains_key("remote_plan_format"))
    }
}

/// A backend that may run plans itself.
#[derive(Deserialize)]
#[serde(tag = "type", content = "config", rename_all = "lowercase")]
pub(crate) enum Backend {
    Cloud {},
    Remote { token: Option<String> },
}

impl Backend {
    /// As `init` recorded it, with override files and `-backend-config` applied. `plan` refuses to use any other.
    pub(crate) fn initialised_in(file_system: &FileSystem, data_directory: &Path) -> Option<Self> {
        #[derive(Deserialize)]
        struct Record {
            backend: Backend,
        }
        let bytes = file_system.read(&data_directory.join("terraform.tfstate"), limits::SOURCE_BYTES).ok()?;
        serde_json::from_slice(&bytes).ok().map(|record: Record| record.backend)
    }
}

/// Whether the workspace surely has local execution mode. It only spares such a workspace a second full plan.
pub(crate) fn plans_locally(tool: &Tool<'_>, flags: &[&str]) -> bool {
    // A remote workspace refuses a custom parallelism before it starts a run. A local one plans nothing, quickly.
    let probe =
        [flags, &["-parallelism=1", "-refresh=false", "-target=terraform_data.driftgate_probe"]].concat();
    tool.run("plan", &probe).is_ok_and(|stdout| Run::announced_in(&stdout).is_none())
}

pub(crate) struct Run {
    hostname: String,
    organization: String,
    workspace: String,
    id: String,
}

impl Run {
    /// The programs print the run's address on a line of its own, before its log.
    pub(crate) fn announced_in(stdout: &[u8]) -> Option<Self> {
        String::from_utf8_lossy(stdout).lines().find_map(|line| {
            let parts: Vec<&str> = line.strip_prefix("https://")?.trim_end().split('/').collect();
            let [hostname, "app", organization, workspace, "runs", id] = parts[..] else { return None };
            let [hostname, organization, workspace, id] =
                [hostname, organization, workspace, id].map(Into::into);
            Some(Self { hostname, organization, workspace, id })
        })
    }

    /// Its plan, in JSON.
    pub(crate) fn show(&self, tool: &Tool<'_>, backend: &Backend) -> Result<Vec<u8>, Failure> {
        let bookmark = Bookmark { remote_plan_format: 1, run_id: &self.id, hostname: &self.hostname };
        write(tool, &tool.plan_file(), &json!(bookmark))?;
        let shown = match backend {
            Backend::Cloud {} => tool.show_plan(),
            Backend::Remote { token } => self.show_through_cloud_block(tool, token.as_deref()),
        };
        shown.map_err(|failure| match failure.complaint() {
            Some(_) => not_read(
                tool,
                format!(
                    "{failure}. Reading {} takes release 1.6 or later, and admin access to the workspace",
                    self.id
                ),
            ),
            None => failure,
        })
    }

    /// `show` reads a run only through a `cloud` block, so it gets a root that has just that, for the same workspace.
    fn show_through_cloud_block(&self, tool: &Tool<'_>, token: Option<&str>) -> Result<Vec<u8>, Failure> {
        let cloud = json!({
            "hostname": self.hostname,
            "organization": self.organization,
            "token": token,
            "workspaces": {"name": self.workspace},
        });
        let root = tool.folder.path();
        write(tool, &root.join("main.tf.json"), &json!({"terraform": {"cloud": cloud}}))?;
        let in_scratch_root = |command: &mut Command| {
            command.current_dir(root).envs(cli_config::named_file(tool.root));
            for setting in ["TF_DATA_DIR", "TF_WORKSPACE", "TF_CLI_ARGS_init", "TF_CLI_ARGS_show"] {
                command.env_remove(setting);
            }
        };
        tool.run_with("init", &["-input=false", "-no-color"], &in_scratch_root)?;
        tool.show_plan_with(&in_scratch_root)
    }
}

fn write(tool: &Tool<'_>, path: &Path, content: &serde_json::Value) -> Result<(), Failure> {
    fs::write(path, content.to_string())
        .map_err(|error| not_read(tool, format!("a temporary file cannot be written: {error}")))
}

fn not_read(tool: &Tool<'_>, why: String) -> Failure {
    tool.failure("plan", Reason::RunNotRead(why))
}
