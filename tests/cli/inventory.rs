//! `drift --inventory`, on composed listings. `tests/tools/inventory.rs` has a real query.

use serde_json::{Value, json};

use crate::support::plan::Plan;
use crate::support::rfs::{Mock, World};
use crate::support::{FORMATS, Project, Run};

const RULE: &str = "drift-unmanaged";
const ARN: &str = "arn:aws:iam::111122223333";

fn state(resources: &[(&str, Value)]) -> String {
    let resource = |(at, (type_name, attributes)): (usize, &(&str, Value))| {
        let (mode, type_name) =
            type_name.strip_prefix("data.").map_or(("managed", *type_name), |it| ("data", it));
        json!({"mode": mode, "type": type_name, "name": format!("r{at}"), "instances": [{"attributes": attributes}]})
    };
    json!({"version": 4, "serial": 1, "lineage": "a", "resources": resources.iter().enumerate().map(resource).collect::<Value>()})
        .to_string()
}

/// The lines of one list. An `object` key of an identity stands for the whole object.
fn list(address: &str, identities: &[Value]) -> String {
    let (type_name, address) = (address.split('.').next().unwrap(), format!("list.{address}"));
    let line = |kind: &str, mut body: Value| {
        (body["address"], body["resource_type"]) = (json!(address), json!(type_name));
        json!({"@level": "info", "type": kind, kind: body}).to_string() + "\n"
    };
    let found = identities.iter().cloned().map(|mut identity| {
        let object = identity.as_object_mut().unwrap().remove("object");
        line("list_resource_found", json!({"identity": identity, "resource_object": object}))
    });
    line("list_start", json!({}))
        + &found.collect::<String>()
        + &line("list_complete", json!({"total": identities.len()}))
}

fn compare(resources: &[(&str, Value)], listing: &str) -> Run {
    let project = Project::new(&[("a.tfstate", &state(resources)), ("listing.json", listing)]);
    project.report(&["drift", "a.tfstate", "--inventory", "listing.json"])
}

#[track_caller]
fn assert_unmanaged(run: &Run, addresses: &[&str], [managed, noise]: [usize; 2]) {
    let expected: Vec<String> = addresses.iter().map(|it| format!("fail {it}")).collect();
    assert_eq!((run.verdicts(RULE), run.problems()), (expected, vec![]));
    let counts = &run.json()["inventory"];
    assert_eq!([&counts["managed"], &counts["noise"]], [managed, noise]);
}

#[test]
fn an_object_is_managed_only_by_a_resource_of_its_type_and_region() {
    let group =
        |name: &str, region: &str| json!({"name": name, "region": region, "account_id": "111122223333"});
    let groups = [
        group("app", "eu-west-1"),
        group("app", "us-east-1"),
        group("read", "eu-west-1"),
        group("/aws/lambda/f", "eu-west-1"),
    ];
    let resources = [
        (
            "aws_cloudwatch_log_group",
            json!({"name": "app", "arn": "arn:aws:logs:eu-west-1:111122223333:log-group:app"}),
        ),
        ("data.aws_cloudwatch_log_group", json!({"name": "read"})),
        ("aws_lambda_function", json!({"function_name": "f", "name": "read"})),
        ("aws_iam_policy_attachment", json!({"policy_arn": "p", "users": ["a", "b"]})),
        ("aws_default_vpc", json!({"id": "vpc-1", "default_security_group_id": "sg-1"})),
    ];
    let attached = ["a", "c"].map(|user| json!({"user": user, "policy_arn": "p"}));
    let listing = [
        list("aws_cloudwatch_log_group.all", &groups),
        list("aws_iam_user_policy_attachment.all", &attached),
        list("aws_vpc.all", &[json!({"id": "vpc-1"})]),
        list("aws_security_group.all", &[json!({"id": "sg-1"})]),
    ];
    let run = compare(&resources, &listing.concat());
    let unmanaged = [
        "aws_cloudwatch_log_group.app",
        "aws_cloudwatch_log_group.read",
        "aws_iam_user_policy_attachment.c/p",
    ];
    assert_unmanaged(&run, &unmanaged, [3, 2]);
    let first = &run.findings(RULE)[0];
    assert_eq!((&first["severity"], &first["import"]["id"], run.code), (&json!("high"), &json!("c/p"), 1));
    assert!(run.stdout.contains(r#""keys":["111122223333/us-east-1"]"#));
}

#[test]
fn a_mirror_explains_a_part_only_if_the_template_sets_it_and_drift_is_not_repeated() {
    let role = |policies: &[&str]| json!({"id": "r", "name": "r", "managed_policy_arns": policies});
    let listing = list("aws_iam_role_policy_attachment.all", &[json!({"role": "r", "policy_arn": "p"})]);
    let run = |plan: Plan| {
        let project = plan.project();
        project.write("listing.json", &listing);
        project.report(&["drift", "plan.json", "--inventory", "listing.json"])
    };
    let kept = || Plan::default().keep("aws_iam_role.r", &role(&["p"]));
    assert_unmanaged(&run(kept().configured("aws_iam_role.r", &["managed_policy_arns"])), &[], [1, 0]);
    let drifted = run(kept()
        .drifted("aws_iam_role.r", &role(&[]), &role(&["p"]))
        .configured("aws_iam_role.r", &["name"]));
    assert_unmanaged(&drifted, &[], [0, 0]);
    assert_eq!((drifted.code, &drifted.json()["inventory"]["unmanaged"]), (1, &json!(1)));
    assert_unmanaged(
        &run(Plan::default().keep("aws_iam_role.r", &role(&[]))),
        &["aws_iam_role_policy_attachment.r/p"],
        [0, 0],
    );
    let bare = compare(&[("aws_iam_role", role(&["p"]))], &listing);
    assert_eq!(bare.verdicts(RULE), ["unknown aws_iam_role_policy_attachment.r/p"]);
}

#[test]
fn a_query_that_is_cut_short_or_has_a_failed_list_is_an_error_and_keeps_its_findings() {
    let users = list("aws_iam_user.all", &[json!({"name": "u"})]);
    let roles = list("aws_iam_role.all", &[]);
    let failure = r#"{"type":"diagnostic","diagnostic":{"severity":"error","summary":"FAKE-secret"}}"#;
    let hundred: Vec<Value> = (0..100).map(|at| json!({"name": format!("alias/aws/{at}")})).collect();
    let rests = [
        roles.lines().next().unwrap().to_owned(),
        roles[..30].to_owned(),
        failure.to_owned(),
        list("aws_kms_alias.all", &hundred),
        list("aws_vpc.of_2_with_0", &[]),
        list("aws_route53_zone.of_1_with_1", &[json!({"zone_id": "Z"})]),
    ];
    for rest in rests {
        let run = compare(&[], &(users.clone() + &rest));
        assert!(run.code == 2 && run.problems()[0].contains("not a whole listing"), "{rest}: {run:#?}");
        assert!(run.verdicts(RULE).contains(&"fail aws_iam_user.u".into()) && !run.stdout.contains("FAKE"));
    }
    assert_eq!(compare(&[], &list("aws_kms_alias.of_1_with_0", &hundred)).code, 0);
    for other in ["", "{}", "[1]", "{\"Resources\": [{}]}", "FAKE-secret", &state(&[("aws_vpc", json!({}))])]
    {
        let run = compare(&[], other);
        assert!(run.code == 2 && !run.stdout.contains("FAKE"), "{other}: {run:#?}");
    }
}

#[test]
fn a_run_that_lacks_a_stack_compares_nothing() {
    let listing = list("aws_iam_user.all", &[json!({"name": "u"})]);
    let project = Project::new(&[("a.tfstate", &state(&[])), ("b.json", "{"), ("listing.json", &listing)]);
    for more in [&["a.tfstate", "b.json"][..], &["a.tfstate", "--shard=1/2"], &["--refresh", "--exclude=x"]] {
        let run = project.report(&[&["drift", "--inventory=listing.json"], more].concat());
        assert!(
            run.code == 2 && run.findings(RULE).is_empty() && run.stdout.contains("was not compared"),
            "{run:#?}"
        );
    }
}

#[test]
fn the_listings_of_aws_match_by_arn_and_say_when_they_go_on() {
    let resources = [
        ("aws_iam_role", json!({"id": "a", "arn": format!("{ARN}:role/team/a")})),
        ("aws_nat_gateway", json!({"id": "nat-1"})),
        (
            "aws_sns_topic_policy",
            json!({"id": "arn:aws:sns:eu-west-1:111122223333:t", "arn": "arn:aws:sns:eu-west-1:111122223333:t"}),
        ),
        ("aws_iam_user_policy", json!({"id": "b", "user": format!("{ARN}:user/b")})),
    ];
    let arns = [
        format!("{ARN}:role/team/a"),
        "arn:aws:ec2:eu-west-1:111122223333:natgateway/nat-1".into(),
        "arn:aws:sns:eu-west-1:111122223333:t".into(),
        format!("{ARN}:user/b"),
        format!("{ARN}:role/aws-service-role/x/y"),
        "arn:aws:ec2:eu-west-1:111122223333:instance/i-1".into(),
    ];
    let rows = |row: &dyn Fn(&str, Value) -> Value| -> Value {
        let tags = |arn: &str| {
            if arn.ends_with("i-1") {
                json!([{"Key": "aws:autoscaling:groupName", "Value": "g"}])
            } else {
                json!([])
            }
        };
        arns.iter().map(|arn| row(arn, tags(arn))).collect()
    };
    let mut items = rows(&|arn, tags| json!({"ARN": arn, "tags": tags}));
    items
        .as_array_mut()
        .unwrap()
        .push(json!({"ARN": format!("{ARN}:user/c"), "configurationItemStatus": "ResourceDeleted"}));
    let replies = [
        (
            json!({"ResourceTagMappingList": rows(&|arn, tags| json!({"ResourceARN": arn, "Tags": tags})), "PaginationToken": ""}),
            "PaginationToken",
        ),
        (
            json!({"Results": rows(&|arn, tags| json!({"arn": arn, "tags": tags}).to_string().into())}),
            "NextToken",
        ),
        (json!({"fileVersion": "1.0", "configurationItems": items}), "NextToken"),
        (
            json!({"Resources": rows(&|arn, tags| json!({"Arn": arn, "Properties": [{"Name": "tags", "Data": tags}]}))}),
            "NextToken",
        ),
    ];
    for (whole, token) in replies {
        let unmanaged = ["aws_iam_user.b", "aws_sns_topic.arn:aws:sns:eu-west-1:111122223333:t"];
        assert_unmanaged(&compare(&resources, &whole.to_string()), &unmanaged, [2, 2]);
        let mut page = whole.clone();
        page[token] = json!("more");
        assert_eq!(compare(&resources, &page.to_string()).code, 2);
        assert_unmanaged(&compare(&resources, &format!("{page}\n{whole}")), &unmanaged, [2, 2]);
    }
    assert_eq!(compare(&[], r#"{"Resources": [], "Count": {"Complete": false}}"#).code, 2);
}

#[test]
fn azure_ids_match_in_any_case_and_subnets_come_inside_their_network() {
    let id = |rest: &str| format!("/subscriptions/s/resourceGroups/g/providers/Microsoft.{rest}");
    let (network, subnet) = (id("Network/virtualNetworks/n"), |name: &str| {
        id(&format!("Network/virtualNetworks/n/subnets/{name}"))
    });
    let resources = [
        ("azurerm_virtual_network", json!({"id": network.to_uppercase()})),
        ("azurerm_subnet", json!({"id": subnet("a")})),
        ("azurerm_subnet_route_table_association", json!({"id": subnet("b"), "subnet_id": subnet("b")})),
    ];
    let subnets = ["a", "b"].map(|name| json!({"id": subnet(name), "name": name}));
    let rows = json!([
        {"id": network, "type": "microsoft.network/virtualnetworks", "managedBy": "", "properties": {"subnets": subnets}},
        {"id": id("Compute/disks/d"), "type": "microsoft.compute/disks", "managedBy": id("Compute/virtualMachines/v")},
    ]);
    let unmanaged = format!("azurerm_subnet.{}", subnet("b"));
    for total in ["totalRecords", "total_records"] {
        assert_unmanaged(
            &compare(&resources, &json!({"data": rows, total: 2}).to_string()),
            &[&unmanaged],
            [2, 1],
        );
        assert_eq!(compare(&resources, &json!({"data": rows, total: 3}).to_string()).code, 2);
    }
}

#[test]
fn google_names_match_links_ids_and_project_numbers() {
    let asset = |service: &str, kind: &str, path: &str| json!({"name": format!("//{service}.googleapis.com/{path}"), "assetType": format!("{service}.googleapis.com/{kind}"), "project": "projects/12"});
    let resources = [
        (
            "google_compute_instance",
            json!({"self_link": "https://www.googleapis.com/compute/v1/projects/p/zones/z/instances/a"}),
        ),
        ("google_container_cluster", json!({"id": "projects/p/locations/z/clusters/c"})),
        (
            "google_secret_manager_secret",
            json!({"id": "projects/p/secrets/s", "name": "projects/12/secrets/s"}),
        ),
        ("google_storage_bucket", json!({"id": "b"})),
        (
            "google_pubsub_topic_iam_policy",
            json!({"id": "projects/p/topics/t", "topic": "projects/p/topics/t"}),
        ),
    ];
    let assets = json!([
        asset("compute", "Instance", "projects/p/zones/z/instances/a"),
        asset("container", "Cluster", "projects/p/zones/z/clusters/c"),
        asset("secretmanager", "Secret", "projects/12/secrets/s"),
        asset("storage", "Bucket", "b"),
        asset("storage", "Bucket", "other"),
        asset("pubsub", "Topic", "projects/p/topics/t"),
        asset("compute", "Network", "projects/p/global/networks/default"),
    ]);
    let unmanaged = ["google_pubsub_topic.projects/p/topics/t", "google_storage_bucket.other"];
    assert_unmanaged(&compare(&resources, &assets.to_string()), &unmanaged, [4, 1]);
}

#[test]
fn huawei_config_is_read_from_the_service_or_a_file() {
    let row = |kind: &str, id: &str, region: &str| {
        let (provider, kind) = kind.split_once('.').unwrap();
        json!({"provider": provider, "type": kind, "id": id, "name": format!("name-{id}"), "region_id": region, "properties": {"key": "FAKE"}})
    };
    let mut recorded = vec![
        row("iam.users", "u", "global"),
        row("obs.buckets", "b", "cn-north-4"),
        row("evs.volumes", "d", "cn-north-4"),
    ];
    recorded.extend((0..10).map(|at| row("ecs.cloudservers", &format!("s{at}"), "cn-north-4")));
    let mut resources = vec![("huaweicloud_obs_bucket", json!({"id": "name-b"}))];
    resources.extend(
        (1..10).map(|at| {
            ("huaweicloud_compute_instance", json!({"id": format!("s{at}"), "system_disk_id": "d"}))
        }),
    );
    let unmanaged = ["huaweicloud_compute_instance.s0", "huaweicloud_identity_user.u"];
    assert_unmanaged(&compare(&resources, &json!({"resources": recorded}).to_string()), &unmanaged, [10, 1]);
    assert_eq!(compare(&resources, r#"{"resources": [], "page_info": {"next_marker": "m"}}"#).code, 2);

    recorded.push(row("vpc.vpcs", "v", "ap-southeast-3"));
    let mock = Mock::start(World { recorded, ..World::default() });
    let project = Project::new(&[("a.tfstate", &state(&resources))]);
    let arguments = ["drift", "a.tfstate", "--inventory", "rfs://cn-north-4/inventory", "--format=json"];
    assert_unmanaged(&Run::of(mock.driftgate(project.root()).args(arguments), b""), &unmanaged, [10, 1]);
}

#[test]
fn it_works_with_every_format_with_settings_waivers_and_a_baseline() {
    let parameter = |name: &str, team: &str| json!({"name": name, "object": {"value": "FAKE-secret", "tags": {"team": team}}});
    let all = [parameter("a", "ci"), parameter("b", "x"), parameter("c", "x"), parameter("d${e}", "x")];
    let settings = "[inventory]\nignore = [\"aws_ssm_*.b\"]\nignore_tags = [\"team=c*\"]\n\
        [[waiver]]\nrule = \"drift-unmanaged\"\naddress = \"aws_ssm_parameter.c\"\nreason = \"kept by hand\"\n";
    let project = Project::new(&[("a.tfstate", &state(&[])), ("driftgate.toml", settings)]);
    let marked = "\u{feff}".to_owned() + &list("aws_ssm_parameter.all", &all);
    project.write("listing.json", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    let arguments = ["drift", "a.tfstate", "--inventory", "listing.json"];
    let run = project.run_all_formats(&arguments);
    assert!(
        run.code == 1
            && run.stdout.contains("id = \"d$${e}\"")
            && run.stdout.contains("2 unmanaged and 2 noise"),
        "{run:#?}"
    );
    for report in FORMATS.map(|format| project.read(&format!("out/{format}"))) {
        assert!(report.contains("unmanaged") && !report.contains("FAKE"), "{report}");
    }
    assert_eq!(project.report(&["merge", "out/json"]).stdout, project.read("out/json"));
    let with_baseline = [&arguments[..], &["--baseline", "out/json"]].concat();
    assert_eq!(project.run(&with_baseline).code, 0);
    project.write("listing.json", list("aws_ssm_parameter.all", &all[..3]));
    assert_eq!(project.report(&with_baseline).json()["resolved"][0]["address"], "aws_ssm_parameter.d${e}");
    project.write("listing.json", list("aws_vpc.all", &[]));
    assert_eq!(project.report(&with_baseline).json()["resolved"], json!([]));
}

#[test]
fn the_query_command_refuses_unknown_types_and_files_of_others() {
    let project = Project::new(&[("own/inventory.tf", "# mine")]);
    let write = |arguments: &[&str]| project.run(&[&["inventory", "--region=eu-west-1"], arguments].concat());
    assert_eq!((write(&["own"]).code, project.read("own/inventory.tf")), (2, "# mine".into()));
    assert!(write(&["q", "--type=aws_iam_usr"]).stderr.contains("aws_iam_user"));
    assert_eq!(write(&["q", "--region=a\"b"]).code, 2);
    assert_eq!(
        [write(&["q"]).code, write(&["q", "--skip-type=aws_lb", "--type=aws_appflow_*"]).code],
        [0, 0]
    );
    let query = project.read("q/inventory.tfquery.hcl");
    assert!(
        query.contains("aws_appflow_flow")
            && !query.contains("aws_lb_listener")
            && !query.contains("aws_workmail")
    );
}
