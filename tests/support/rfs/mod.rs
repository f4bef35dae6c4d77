//! A mock of Huawei Cloud RFS on loopback. It checks every signature, and misbehaves on request.

mod gateway;
mod routes;

use std::io::BufReader;
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;

use serde_json::{Value, json};

use super::http::{self, Request, Response};
use super::{Run, driftgate, fixture};

pub const ACCESS_KEY: &str = "FAKEACCESSKEY0000000";
pub const SECRET_KEY: &str = "FAKE-secret-key-of-the-mock";
pub const TOKEN: &str = "FAKE-security-token+/==";
/// What the keys above get by assuming an agency.
const AGENCY_KEYS: [&str; 3] = ["FAKEAGENCYKEY0000000", "FAKE-secret-key-of-the-agency", "FAKE-agency-token"];
pub const PROJECT: &str = "0123456789abcdef0123456789abcdef";
pub const ACCOUNT: &str = "fedcba9876543210fedcba9876543210";
/// In the query of every download's address.
pub const URL_SIGNATURE: &str = "FAKE-url-signature";
/// Those of the samples. Each is sent to the mock.
const REGIONS: [&str; 2] = ["CN_NORTH_4", "AP_SOUTHEAST_3"];
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A reply of `fixtures/rfs/`.
pub fn sample(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(fixture(&format!("rfs/{name}.json"))).unwrap()).unwrap()
}

#[derive(Clone)]
pub struct Plan {
    pub metadata: Value,
    pub items: Value,
    pub prices: Value,
}

impl Plan {
    pub fn new(name: &str, items: Value) -> Self {
        let mut metadata = sample("plan-metadata");
        metadata["execution_plan_name"] = json!(name);
        metadata["execution_plan_id"] = json!(format!("id-of-{name}"));
        metadata["summary"] = json!({});
        Self { metadata, items, prices: json!({"currency": "CNY", "items": []}) }
    }
}

#[derive(Clone)]
pub struct Stack {
    pub metadata: Value,
    pub resources: Value,
    pub template: Vec<u8>,
    pub plans: Vec<Plan>,
}

impl Stack {
    /// The sample stack under this name.
    pub fn new(name: &str) -> Self {
        let mut metadata = sample("stack-metadata");
        metadata["stack_name"] = json!(name);
        metadata["stack_id"] = json!(format!("id-of-{}", hex::encode(name)));
        let template = std::fs::read(fixture("rfs/template/main.tf")).unwrap();
        Self {
            metadata,
            resources: sample("stack-resources")["stack_resources"].take(),
            template,
            plans: Vec::new(),
        }
    }
}

pub struct StackSet {
    pub metadata: Value,
    pub template: Vec<u8>,
    /// With their overrides, which the list leaves out.
    pub instances: Vec<Value>,
}

impl StackSet {
    /// The sample instances. One of them overrides a private range with the whole internet.
    pub fn sample() -> Self {
        let pages = ["stack-instances-page1", "stack-instances-page2"]
            .map(|page| sample(page)["stack_instances"].take());
        let opened = sample("stack-instance");
        let instances = pages.iter().flat_map(|page| page.as_array().unwrap());
        let instances =
            instances.map(|it| if it["stack_id"] == opened["stack_id"] { &opened } else { it }.clone());
        let template = r#"
      variable "admin_cidr" { default = "0.0.0.0/0" }
      resource "huaweicloud_networking_secgroup_rule" "ssh" {
        direction        = "ingress"
        protocol         = "tcp"
        ports            = "22"
        remote_ip_prefix = var.admin_cidr
      }"#;
        Self {
            metadata: json!({"stack_set_name": "baseline", "stack_set_id": opened["stack_set_id"], "vars_body": "admin_cidr = \"10.0.0.0/8\""}),
            template: template.into(),
            instances: instances.collect(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// Asks for a pause of 3 seconds.
    Busy,
    /// With a message that repeats the request's headers, as the gateway's may.
    Status(u16),
    /// No reply until the client hangs up.
    Stall,
    /// The request takes effect, and half of the reply is sent.
    CutShort,
    /// A page whose marker leads back to itself.
    EndlessList,
    Body(&'static str),
}

#[derive(Default)]
pub struct World {
    /// The name of the project that holds the stacks, if it is not its region's default one.
    pub project_name: Option<&'static str>,
    /// The stacks belong to another account, and only its agency can read them.
    pub needs_agency: bool,
    pub stacks: Vec<Stack>,
    pub set: Option<StackSet>,
    /// Private modules, by `NAME/VERSION`.
    pub modules: Vec<(&'static str, Vec<u8>)>,
    /// Private hooks as they are listed, each with the policy of its default version.
    pub hooks: Vec<(Value, Vec<u8>)>,
    /// What the Config service has recorded.
    pub recorded: Vec<Value>,
    /// What a new plan will hold; with null, making it fails.
    pub next_items: Value,
    /// How often a new plan's status is read before it is ready.
    pub polls_until_ready: usize,
    /// Each strikes once: the first request whose method and path, joined by a space, match the pattern.
    pub faults: Vec<(&'static str, Fault)>,
    pub delay: Duration,
    /// Requests for a stack's metadata are held until this many have been under way at once.
    pub gather: usize,
    pub log: Vec<Request>,
    pub under_way: usize,
    pub most_under_way: usize,
}

pub struct Mock {
    pub url: String,
    shared: Arc<(Mutex<World>, Condvar)>,
}

impl Mock {
    pub fn start(world: World) -> Self {
        let shared = Arc::new((Mutex::new(world), Condvar::new()));
        let served = shared.clone();
        let url =
            http::listen(move |stream, url| Self { url: url.into(), shared: served.clone() }.serve(stream));
        Self { url, shared }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.0.lock().unwrap()
    }

    /// `METHOD PATH` of each request so far that matches the pattern.
    pub fn calls(&self, pattern: &str) -> Vec<String> {
        self.world().log.iter().map(Request::line).filter(|line| matches(pattern, line)).collect()
    }

    pub fn await_call(&self, pattern: &str) {
        let is_missing =
            |world: &mut World| !world.log.iter().any(|request| matches(pattern, &request.line()));
        let waited = self.shared.1.wait_timeout_while(self.world(), PATIENCE, is_missing).unwrap().1;
        assert!(!waited.timed_out(), "no call matches {pattern}");
    }

    /// Gives a program the mock's credentials and endpoints, and none of the caller's.
    pub fn aim(&self, command: &mut Command) {
        for (name, _) in std::env::vars_os() {
            let upper = name.to_string_lossy().to_uppercase();
            if ["HW_", "OS_", "HUAWEICLOUD_", "DRIFTGATE_RFS_"].iter().any(|prefix| upper.starts_with(prefix))
                || upper.ends_with("_PROXY")
            {
                command.env_remove(name);
            }
        }
        for service in ["AOS", "STS", "CONFIG"] {
            command.envs(
                REGIONS.map(|region| (format!("HUAWEICLOUD_SDK_REGION_{service}_{region}"), &self.url)),
            );
        }
        command.envs([
            ("HUAWEICLOUD_SDK_IAM_ENDPOINT", &*self.url),
            ("HUAWEICLOUD_SDK_AK", ACCESS_KEY),
            ("HUAWEICLOUD_SDK_SK", SECRET_KEY),
            ("HUAWEICLOUD_SDK_SECURITY_TOKEN", TOKEN),
        ]);
    }

    pub fn driftgate(&self, directory: &Path) -> Command {
        let mut command = driftgate(directory);
        self.aim(&mut command);
        command
    }

    /// Runs the program in an empty folder, and checks that it prints no secret.
    pub fn run_with(&self, variables: &[(&str, &str)], arguments: &[&str]) -> Run {
        let folder = tempfile::tempdir().unwrap();
        let run = Run::of(self.driftgate(folder.path()).envs(variables.iter().copied()).args(arguments), b"");
        for secret in [ACCESS_KEY, SECRET_KEY, TOKEN, URL_SIGNATURE].into_iter().chain(AGENCY_KEYS) {
            assert!(!run.stdout.contains(secret) && !run.stderr.contains(secret), "{run:#?}");
        }
        run
    }

    /// With `--format json`.
    pub fn report(&self, arguments: &[&str]) -> Run {
        self.run_with(&[], &[arguments, &["--format", "json"]].concat())
    }

    fn serve(&self, stream: TcpStream) {
        let mut reader = BufReader::new(&stream);
        while let Some(request) = Request::read(&mut reader) {
            let (response, fault) = self.answer(&request);
            if let Some(Fault::Stall) = fault {
                return drop(std::io::copy(&mut reader, &mut std::io::sink()));
            }
            let is_whole = !matches!(fault, Some(Fault::CutShort));
            if response.write(&request, &stream, is_whole).is_err() || !is_whole {
                return;
            }
        }
    }

    fn answer(&self, request: &Request) -> (Response, Option<Fault>) {
        let mut world = self.world();
        world.log.push(request.clone());
        world.under_way += 1;
        world.most_under_way = world.most_under_way.max(world.under_way);
        self.shared.1.notify_all();
        let is_held =
            |world: &mut World| request.line().ends_with("/metadata") && world.most_under_way < world.gather;
        let delay = self.shared.1.wait_timeout_while(world, PATIENCE, is_held).unwrap().0.delay;
        std::thread::sleep(delay);
        let mut world = self.world();
        world.under_way -= 1;
        let fault = world.faults.iter().position(|(pattern, _)| matches(pattern, &request.line()));
        let fault = fault.map(|at| world.faults.remove(at).1);
        let response = match fault {
            Some(Fault::Status(status)) => gateway::error(status, "APIG.0001", request),
            Some(Fault::Busy) => Response::json(429, &json!({})).with_header("Retry-After", "3"),
            Some(Fault::EndlessList) => Response::json(200, &json!({"page_info": {"next_marker": "again"}})),
            Some(Fault::Body(text)) => Response::bytes(text.as_bytes()),
            Some(Fault::Stall) => Response::bytes(b""),
            Some(Fault::CutShort) | None => routes::answer(&mut world, &self.url, request),
        };
        (response, fault)
    }
}

/// `*` stands for any text.
fn matches(pattern: &str, line: &str) -> bool {
    globset::Glob::new(pattern).unwrap().compile_matcher().is_match(line)
}
