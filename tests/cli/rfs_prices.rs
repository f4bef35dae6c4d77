//! RFS's price estimate at the gate. The amounts follow the SDK's account of `ResourcePriceResponse`.

use serde_json::{Value, json};

use crate::support::rfs::{Fault, Mock, Plan, Stack, World, sample};
use crate::support::{FORMATS, Project, Run};

const PLAN: &str = "rfs://cn-north-4/stacks/shop/plans/p";
const RULE: &str = "plan-over-budget";

/// The one resource that the sample plan creates.
fn item(prices: Value) -> Value {
    json!({"resource_type": "huaweicloud_networking_secgroup_rule", "resource_name": "web_in", "index": "metrics",
        "supported": !prices.is_null(), "resource_price": prices})
}

fn price(mode: &str, amount: f64, count: u32, period: &str) -> Value {
    json!({"charge_mode": mode, "sale_price": amount, "original_price": 9999, "period_count": count, "period_type": period})
}

fn project(items: &[Value]) -> Project {
    Project::new(&[
        ("driftgate.toml", "[gate]\nmax_monthly_cost = 100\n"),
        ("plan.json", &sample("plan-clean").to_string()),
        ("prices.json", &json!({"currency": "USD", "items": items}).to_string()),
    ])
}

fn gate(project: &Project, more: &[&str]) -> Run {
    project.report(&[&["gate", "plan.json", "--no-builtin"], more].concat())
}

#[test]
fn every_period_is_turned_into_a_month_and_what_has_no_price_is_never_free() {
    let cases = [
        (json!([{"charge_mode": "FREE"}]), 0.0, None),
        (json!([price("POST_PAID", 0.1, 1, "HOUR")]), 73.0, None),
        (
            json!([price("POST_PAID", 0.1, 1, "HOUR"), price("POST_PAID", 1.2, 1, "DAY")]),
            109.5,
            Some("fail "),
        ),
        (json!([price("PRE_PAID", 300.0, 3, "MONTH")]), 100.0, None),
        (json!([price("PRE_PAID", 2424.0, 2, "YEAR")]), 101.0, Some("fail ")),
        (
            json!([price("POST_PAID", 0.1, 1, "HOUR"), price("POST_PAID", 0.8, 1, "GB")]),
            73.0,
            Some("unknown "),
        ),
        (json!([price("POST_PAID", 1.0, 1, "HOUR"), price("POST_PAID", 0.8, 1, "GB")]), 730.0, Some("fail ")),
        (json!([{"charge_mode": "POST_PAID", "period_type": "HOUR"}]), 0.0, Some("unknown ")),
        (Value::Null, 0.0, Some("unknown ")),
    ];
    for (prices, monthly, verdict) in cases {
        let run = gate(&project(&[item(prices.clone())]), &["--prices", "prices.json"]);
        assert_eq!(run.json()["plans"][0]["cost"]["monthly"], monthly, "{prices}");
        assert_eq!(
            (run.verdicts(RULE).first().map(|it| &**it), run.code),
            (verdict, verdict.map_or(0, |_| 1)),
            "{prices}"
        );
    }
}

#[test]
fn a_new_resource_that_the_reply_leaves_out_is_named_in_every_format() {
    let project = project(&[]);
    assert_eq!(
        project.run_all_formats(&["gate", "plan.json", "--no-builtin", "--prices", "prices.json"]).code,
        1
    );
    for format in FORMATS {
        assert!(project.read(&format!("out/{format}")).replace('\\', "").contains("web_in"), "{format}");
    }
    assert_eq!(gate(&project, &["--prices", "prices.json", "--accept", RULE]).code, 0);
}

#[test]
fn a_budget_with_no_estimate_blocks_and_another_file_is_no_estimate() {
    let project = project(&[]);
    assert_eq!(gate(&project, &[]).verdicts(RULE), ["unknown "]);
    assert_eq!(gate(&project, &["--prices", "plan.json"]).code, 2);
    project.write("driftgate.toml", "");
    assert_eq!(gate(&project, &[]).code, 0);
    project.write("driftgate.toml", "[gate]\nmax_monthly_cost = nan\n");
    assert_eq!(gate(&project, &[]).code, 2);
}

#[test]
fn the_gate_asks_the_service_and_blocks_for_a_refusal_only_under_a_budget() {
    let prices = json!({"currency": "CNY", "items": [item(json!([price("POST_PAID", 0.5, 1, "HOUR")]))]});
    let plans = vec![Plan { prices, ..Plan::new("p", sample("plan-clean")) }];
    let mock = Mock::start(World { stacks: vec![Stack { plans, ..Stack::new("shop") }], ..World::default() });
    let project = project(&[]);
    let run = || Run::of(mock.driftgate(project.root()).args(["gate", PLAN, "--no-builtin"]), b"");
    let over = run();
    assert!(over.code == 1 && over.stdout.contains("It adds 365.00 CNY a month."), "{over:#?}");

    mock.world().faults = vec![("*/prices", Fault::Status(403)); 2];
    assert_eq!(run().code, 1);
    project.remove("driftgate.toml");
    let unasked = run();
    assert!(unasked.code == 0 && unasked.stdout.contains("cannot read the price estimate"), "{unasked:#?}");
}
