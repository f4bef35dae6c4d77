//! Terraform's plans record drift since 0.15.4, as its changelog says.

use serde_json::json;

use crate::support::Project;

fn planned_by(version: &str) -> Project {
    let values = json!({"id": "1"});
    let change = json!({
        "address": "null_resource.a", "mode": "managed", "type": "null_resource", "name": "a",
        "change": {"actions": ["no-op"], "before": values, "after": values, "after_unknown": {}},
    });
    let plan = json!({"format_version": "0.1", "terraform_version": version, "resource_changes": [change]});
    Project::new(&[("plan.json", &plan.to_string())])
}

#[test]
fn a_plan_that_cannot_record_drift_is_an_error_for_drift_and_a_warning_for_the_gate() {
    for version in ["0.12.31", "0.14.11", "0.15.0-rc2", "0.15.3"] {
        let project = planned_by(version);
        let drift = project.run(&["drift", "plan.json"]);
        assert!(drift.code == 2 && drift.stdout.contains("plan with 0.15.4 or later"), "{drift:?}");
        assert!(!drift.stdout.contains("no drift recorded"), "{drift:?}");
        let gate = project.report(&["gate", "plan.json"]);
        assert_eq!((gate.code, gate.problems().len()), (0, 1), "{gate:?}");
        assert!(gate.problems()[0].starts_with("warning") && gate.problems()[0].contains("records no drift"));
        assert_eq!(project.report(&["scan", "plan.json"]).problems(), [""; 0]);
    }
}

#[test]
fn later_plans_are_taken_at_their_word() {
    for version in ["0.15.4", "0.15.10", "1.0.0", "1.10.0-beta1"] {
        for command in ["drift", "gate"] {
            let run = planned_by(version).report(&[command, "plan.json"]);
            assert_eq!((run.code, run.problems()), (0, vec![]), "{command} {version}");
        }
    }
}
