//! Objects and changes made by hand: real Terraform lists the account, and real plans check what `fix --adopt` wrote.

use std::collections::BTreeSet;

use super::{Estate, LIVE, STACKS, findings};
use crate::programs::program;
use crate::support::text;

/// The mock does not answer these.
const SKIPPED: &str = "--skip-type=aws_ssm_association,aws_ssm_patch_group";
/// Made by hand for one of the harmless plans, which is not applied.
const NEVER_IMPORTED: [&str; 2] = ["aws_sqs_queue partner", "aws_sqs_queue_policy partner"];

impl Estate {
    fn list_account(&self) {
        assert_eq!(
            self.cloud.driftgate(&["inventory", "query", "--region=us-east-1,eu-west-1", SKIPPED]).code,
            0
        );
        self.cloud.succeed("terraform", &["-chdir=query", "init"]);
        let run = self
            .cloud
            .run(program("terraform", self.cloud.project.root()), &["-chdir=query", "query", "-json"]);
        self.cloud.project.write("query.json", run.stdout);
    }

    /// Gives the addresses that the plans change.
    fn plan_all(&self) -> BTreeSet<String> {
        let mut changed = BTreeSet::new();
        for root in STACKS.map(|stack| format!("{LIVE}/{stack}")) {
            self.tofu(&root, &["plan", "-out=tfplan"]);
            let plan: serde_json::Value =
                serde_json::from_str(&self.tofu(&root, &["show", "-json", "tfplan"])).unwrap();
            let changes = plan["resource_changes"].as_array().unwrap().iter();
            changed.extend(
                changes
                    .filter(|it| it["change"]["actions"][0] != "no-op")
                    .map(|it| text(&it["address"]).to_owned()),
            );
        }
        changed
    }

    pub(super) fn find_and_adopt(&self) {
        let made = self.cloud.outside(&self.cloud.project.read("unmanaged.py"));
        self.run_script("adoptable.py");
        self.list_account();
        assert_eq!(self.plan_all().len(), 6);
        let plans = STACKS.map(|stack| format!("{LIVE}/{stack}/tfplan"));
        let run = |arguments: &[&str]| {
            self.cloud.driftgate(&[arguments, &[&plans[0], &plans[1], "--tool=tofu"]].concat())
        };

        let audit = run(&["drift", "--inventory=query.json", "--format=json"]);
        let mut found = findings(&audit, |finding| finding["rule"] == "drift-unmanaged");
        let is_missed = |line: &&str| {
            let (type_name, id) = line.split_once(' ').unwrap();
            let own =
                found.iter().find(|it| it.contains(&format!(" {type_name}.")) && it.contains(id)).cloned();
            !own.is_some_and(|it| found.remove(&it))
        };
        let missed: Vec<&str> = made.lines().chain(NEVER_IMPORTED).filter(is_missed).collect();
        self.check(
            &audit,
            true,
            missed.is_empty() && found.is_empty(),
            &format!("inventory: missed {missed:?}, false {found:?}"),
        );

        // The provider calls the value of every parameter sensitive.
        assert_eq!(run(&["fix", "--adopt", "--unsafe", "--write"]).code, 0);
        assert_eq!(self.plan_all(), ["aws_ssm_parameter.setting[\"currency\"]".to_owned()].into());

        assert_eq!(run(&["fix", "--adopt", "--write", "--inventory=query.json"]).code, 0);
        let arguments = [
            &format!("-chdir={LIVE}/{}", STACKS[0]),
            "plan",
            "-no-color",
            "-generate-config-out=generated.tf",
        ];
        self.cloud.run(program("tofu", self.cloud.project.root()), &arguments);
        let generated = self.cloud.project.read(&format!("{LIVE}/{}/generated.tf", STACKS[0]));
        // The provider refuses the mock's form of a queue's URL.
        assert_eq!(generated.matches("\nresource \"").count(), made.lines().count() - 1);
    }
}
