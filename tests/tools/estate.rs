//! The gate and the audit on a living estate: two stacks with old debt, which real OpenTofu applies to a mock of AWS.
//!
//! Applying takes minutes, so one test does everything and lists every wrong answer at the end.

mod change;
mod inventory;

use std::collections::BTreeSet;
use std::sync::Mutex;

use rayon::prelude::*;
use regex::Regex;
use serde_json::Value;

use self::change::Change;
use crate::cloud::Cloud;
use crate::support::{Project, Run, text};

/// The folder of the stacks that are deployed. The other plans are made in copies of it.
const LIVE: &str = "stacks";
/// In the order of their deploys.
const STACKS: [&str; 2] = ["platform", "shop"];

/// What the audit must report for as long as it stays in the cloud.
const ADDED_BY_HAND: [&str; 7] = [
    "aws-ec2-admin-port-open aws_security_group.data",
    "aws-iam-admin-policy-attached aws_iam_role.workload",
    "aws-iam-policy-data-access aws_iam_role.ci",
    "drift-ordinary aws_iam_role.ci",
    "drift-ordinary aws_iam_role.workload",
    "drift-ordinary aws_security_group.data",
    "drift-ordinary module.network.aws_route_table.private",
];

/// What the audit must report until the next deploy.
const UNDONE_BY_A_DEPLOY: [&str; 9] = [
    "aws-cloudtrail-logging-off aws_cloudtrail.main",
    "aws-sns-policy-public aws_sns_topic_policy.events",
    "drift-locator aws_cloudwatch_metric_alarm.errors",
    "drift-locator module.bucket[\"invoices\"].aws_s3_bucket_policy.this",
    "drift-locator module.bucket[\"uploads\"].aws_s3_bucket_public_access_block.this",
    "drift-ordinary aws_cloudtrail.main",
    "drift-ordinary aws_lambda_function.checkout",
    "drift-ordinary aws_sns_topic_policy.events",
    "drift-ordinary module.bucket[\"invoices\"].aws_s3_bucket_versioning.this",
];

struct Estate {
    cloud: Cloud,
    mistakes: Mutex<Vec<String>>,
}

impl Estate {
    fn tofu(&self, root: &str, arguments: &[&str]) -> String {
        self.cloud.succeed("tofu", &[&[format!("-chdir={root}").as_str()], arguments].concat())
    }

    fn run_script(&self, file: &str) {
        self.cloud.outside(&self.cloud.project.read(file));
    }

    fn copy(&self, from: &str, to: &str) {
        self.cloud.succeed("cp", &["-a", from, to]);
    }

    fn create(&self, stack: &str) {
        let root = format!("{LIVE}/{stack}");
        self.tofu(&root, &["init"]);
        // With a checksum in the lock file, every command reads the whole provider first.
        let (project, lock) = (&self.cloud.project, format!("{root}/.terraform.lock.hcl"));
        project.write(&lock, &*Regex::new(r"hashes = \[[^\]]*\]").unwrap().replace(&project.read(&lock), ""));
        // The provider waits a minute or more for databases and load balancers, so all start at once.
        self.tofu(&root, &["apply", "-auto-approve", "-parallelism=50"]);
    }

    /// A copy of the estate in which one stack is refreshed, so that plans of it need no refresh.
    fn snapshot(&self, stack: &str) -> String {
        let folder = format!("refreshed-{stack}");
        self.copy(LIVE, &folder);
        self.tofu(&format!("{folder}/{stack}"), &["apply", "-auto-approve", "-refresh-only"]);
        folder
    }

    /// Makes the change in `folder`, plans it and gates both forms of the plan. Gives the stack's folder.
    fn gate(&self, folder: &str, change: &Change, refresh: &str) -> String {
        let root = format!("{folder}/{}", change.stack);
        change.make(&self.cloud.project.root().join(&root));
        if let Some(script) = &change.by_hand {
            self.cloud.outside(script);
        }
        let mut arguments = vec!["plan", "-out=tfplan", refresh];
        arguments.extend(change.flags.iter().map(String::as_str));
        assert!(self.tofu(&root, &arguments).contains("Plan:"), "{} changes nothing", change.name);
        self.cloud
            .project
            .write(&format!("{root}/plan.json"), self.tofu(&root, &["show", "-json", "tfplan"]));

        for file in ["tfplan", "plan.json"] {
            let run =
                self.cloud.driftgate(&["gate", &format!("{root}/{file}"), "--tool=tofu", "--format=json"]);
            let blocking = findings(&run, |finding| finding["blocking"] == true);
            let is_right = change.blocks.iter().all(|finding| blocking.contains(finding));
            let subject =
                format!("{} as {file}: expected {:?}, and {blocking:?} block", change.name, change.blocks);
            self.check(&run, !change.blocks.is_empty(), is_right, &subject);
        }
        root
    }

    fn gate_in_copy(&self, snapshot: &str, change: &Change) {
        self.copy(snapshot, &change.name);
        self.gate(&change.name, change, "-refresh=false");
    }

    fn deploy(&self, changes: &[Change]) {
        for change in changes {
            let root = self.gate(LIVE, change, "-refresh=true");
            self.tofu(&root, &["apply", "tfplan"]);
        }
    }

    /// Every other finding about drift or the plan, and every other that blocks, is a false alarm.
    fn audit(&self, moment: &str, expected: &[&str]) -> Run {
        let run = self.cloud.driftgate(&["drift", "--refresh", LIVE, "--tool=tofu", "--format=json"]);
        let alarms = findings(&run, |finding| {
            let rule = text(&finding["rule"]);
            finding["blocking"] == true || rule.starts_with("drift-") || rule.starts_with("plan-")
        });
        let expected: BTreeSet<String> = expected.iter().map(ToString::to_string).collect();
        let (missed, extra) = (&expected - &alarms, &alarms - &expected);
        let subject = format!("audit {moment}: missed {missed:?}, false alarms {extra:?}");
        self.check(&run, !expected.is_empty(), alarms == expected, &subject);
        run
    }

    fn check(&self, run: &Run, must_block: bool, has_right_findings: bool, subject: &str) {
        let problems = run.problems();
        if !has_right_findings || run.code != i32::from(must_block) || !problems.is_empty() {
            self.mistakes
                .lock()
                .unwrap()
                .push(format!("{subject}; exit {}, problems {problems:?}", run.code));
        }
    }

    fn deploy_and_tamper(&self) {
        let first = self.audit("after the first apply", &[]);
        assert!(first.json()["summary"]["resources"].as_u64().unwrap() >= 80);
        for round in Change::load("deploys.toml").chunks(STACKS.len()) {
            self.deploy(round);
            self.audit(&format!("after {}", round[0].name), &[]);
        }
        self.run_script("tampering.py");
        self.audit("after tampering", &[ADDED_BY_HAND.as_slice(), &UNDONE_BY_A_DEPLOY].concat());
        self.deploy(&Change::load("after-tampering.toml"));
        self.audit("after the last deploys", &ADDED_BY_HAND);
    }
}

/// `RULE ADDRESS` for each chosen finding, or the rule alone if it has no address.
fn findings(run: &Run, is_chosen: impl Fn(&Value) -> bool) -> BTreeSet<String> {
    let line = |finding: &Value| {
        let address = finding["address"].as_str().unwrap_or_default();
        format!("{} {address}", text(&finding["rule"])).trim_end().to_owned()
    };
    run.json()["findings"].as_array().unwrap().iter().filter(|finding| is_chosen(finding)).map(line).collect()
}

#[test]
fn harmful_plans_block_harmless_ones_pass_and_only_changes_by_hand_raise_an_alarm() {
    let (harmful, harmless) = (Change::load("harmful.toml"), Change::load("harmless.toml"));
    assert!(harmful.len() >= 20 && harmful.iter().all(|change| !change.blocks.is_empty()));
    assert!(harmless.len() >= 20 && harmless.iter().all(|change| change.blocks.is_empty()));
    let changes: Vec<Change> = harmful.into_iter().chain(harmless).collect();
    assert!(changes.iter().all(|change| STACKS.contains(&change.stack.as_str())));

    let estate = Estate { cloud: Cloud::start(Project::from_fixture("estate")), mistakes: Mutex::default() };
    estate.run_script("bucket_tags.py");
    // Two plans at a time, as each provider takes much memory. They run while the deploys wait for the mock.
    let planners = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    planners.in_place_scope(|scope| {
        for stack in STACKS {
            estate.create(stack);
            let (estate, snapshot) = (&estate, estate.snapshot(stack));
            let of_stack = changes.par_iter().with_max_len(1).filter(move |change| change.stack == stack);
            scope.spawn(move |_| of_stack.for_each(|change| estate.gate_in_copy(&snapshot, change)));
        }
        estate.deploy_and_tamper();
    });
    estate.find_and_adopt();

    let mistakes = estate.mistakes.lock().unwrap();
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}
