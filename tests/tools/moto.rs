//! A stack that real OpenTofu applies to a mock of AWS, changed from outside. Its state is in the mock's S3.

use crate::cloud::Cloud;
use crate::support::{Project, Run, place, text};

const HOOK: &str = "hook=FAKE-hook-address";

/// The bucket keeps versions, so this shows every write, a lock that was released included.
fn state_versions(cloud: &Cloud) -> String {
    cloud.outside("print([(v['Key'], v['VersionId']) for v in client('s3').list_object_versions(Bucket='states').get('Versions', [])])")
}

fn audit(cloud: &Cloud, arguments: &[&str]) -> Run {
    let before = state_versions(cloud);
    let run = cloud.driftgate(&[&["drift", "--refresh", "--var", HOOK, "--format=json"], arguments].concat());
    assert_eq!(state_versions(cloud), before);
    run
}

fn deploy(cloud: &Cloud) -> Run {
    cloud.succeed("tofu", &["plan", "-out=tfplan", "-var", HOOK]);
    cloud.driftgate(&["gate", "tfplan", "--", "tofu", "apply", "-no-color", "tfplan"])
}

/// `ADDRESS NEXT_DEPLOY KEYS` for each drifted resource, sorted.
fn drift(run: &Run) -> Vec<String> {
    let findings = [run.findings("drift-locator"), run.findings("drift-ordinary")].concat();
    let line = |finding: &serde_json::Value| {
        let keys: Vec<&str> = finding["keys"].as_array().into_iter().flatten().map(text).collect();
        format!(
            "{} {} [{}]",
            text(&finding["address"]),
            text(&finding["drift"]["next_deploy"]),
            keys.join(" ")
        )
    };
    let mut lines: Vec<String> = findings.iter().map(line).collect();
    lines.sort();
    lines
}

const TAMPER: &str = r#"
import json
client('sns').set_topic_attributes(TopicArn='arn:aws:sns:us-east-1:123456789012:alerts', AttributeName='DisplayName', AttributeValue='Pager')
client('logs').put_retention_policy(logGroupName='app', retentionInDays=1)
client('events').disable_rule(Name='nightly')
client('ecr').put_image_tag_mutability(repositoryName='app', imageTagMutability='MUTABLE')
client('secretsmanager').update_secret(SecretId='hook', Description='Calls FAKE-hook-address')
client('iam').tag_user(UserName='deployer', Tags=[{'Key': 'FAKE-hook-address', 'Value': 'noted'}])
client('iam').put_user_policy(UserName='deployer', PolicyName='publish', PolicyDocument=json.dumps(
    {'Version': '2012-10-17', 'Statement': [{'Effect': 'Allow', 'Action': '*', 'Resource': '*'}]}))
ec2 = client('ec2')
table, route = next((t, r) for t in ec2.describe_route_tables()['RouteTables'] for r in t['Routes'] if r.get('DestinationCidrBlock') == '192.0.2.0/24')
ec2.create_route(RouteTableId=table['RouteTableId'], DestinationCidrBlock='0.0.0.0/0', GatewayId=route['GatewayId'])
ec2.create_launch_template_version(LaunchTemplateName='worker', LaunchTemplateData={'InstanceType': 'm5.large'})
"#;

#[test]
fn drift_is_found_and_the_gate_passes_the_cure_and_blocks_a_loss() {
    let cloud = Cloud::start(Project::from_fixture("refresh/services"));
    cloud.outside(
        "client('s3').create_bucket(Bucket='states')\n\
         client('s3').put_bucket_versioning(Bucket='states', VersioningConfiguration={'Status': 'Enabled'})",
    );
    let unborn = audit(&cloud, &[]);
    assert!(unborn.code == 2 && unborn.stdout.contains("stack . has no state yet"), "{unborn:?}");

    cloud.succeed("tofu", &["apply", "-auto-approve", "-var", HOOK]);
    let fresh = audit(&cloud, &[]);
    assert_eq!((fresh.code, drift(&fresh), fresh.problems()), (0, vec![], vec![]));
    std::fs::remove_dir_all(cloud.project.root().join(".terraform")).unwrap();
    for _ in ["before init", "after it"] {
        let elsewhere = audit(&cloud, &["--workspace", "absent"]);
        assert!(elsewhere.stdout.contains("no state yet in workspace absent"), "{elsewhere:?}");
    }

    cloud.outside(TAMPER);
    let tampered = audit(&cloud, &[]);
    let expected = [
        "aws_cloudwatch_event_rule.nightly keep [state]",
        "aws_cloudwatch_log_group.app revert [retention_in_days]",
        "aws_ecr_repository.app revert [image_tag_mutability]",
        "aws_iam_user.deployer revert [tags.(sensitive)]",
        "aws_iam_user_policy.deployer revert [policy]",
        "aws_launch_template.worker revert [instance_type]",
        "aws_route_table.main keep [route]",
        "aws_secretsmanager_secret.hook revert [description]",
        "aws_sns_topic.alerts revert [display_name]",
    ];
    assert_eq!(drift(&tampered), expected);
    assert_eq!((tampered.code, tampered.problems()), (1, vec![]));
    let admin = tampered.findings("aws-iam-policy-full-admin");
    assert_eq!(place(&admin[0]["location"]), "main.tf:48");

    // The deploy is the oracle for `revert` and `keep`.
    let cure = deploy(&cloud);
    assert!(cure.code == 0 && cure.stdout.contains("0 added, 7 changed, 0 destroyed"), "{}", cure.stdout);
    let kept = cloud.outside("print(client('ec2').describe_route_tables(), client('events').list_rules())");
    assert!(kept.contains("0.0.0.0/0") && kept.contains("DISABLED"));
    // The state has now recorded the route, but it grants access and no resource accounts for it.
    let route = "aws_route_table.main keep [route]";
    assert_eq!(drift(&audit(&cloud, &[])), [route]);

    cloud.outside("client('logs').delete_log_group(logGroupName='app')");
    let before = state_versions(&cloud).matches("tfstate'").count();
    let blocked = deploy(&cloud);
    assert!(
        blocked.code == 1 && blocked.stdout.contains("The object app no longer exists"),
        "{}",
        blocked.stdout
    );
    assert_eq!(state_versions(&cloud).matches("tfstate'").count(), before);

    let protected = "name = \"renamed\"\n  lifecycle {\n    prevent_destroy = true\n  }";
    cloud
        .project
        .write("main.tf", cloud.project.read("main.tf").replace("name                 = \"app\"", protected));
    let stuck = audit(&cloud, &[]);
    assert_eq!(stuck.code, 2);
    assert_eq!(drift(&stuck), ["aws_cloudwatch_log_group.app recreate []", route]);
    assert!(stuck.problems()[0].contains("cannot be destroyed"), "{:?}", stuck.problems());
}
