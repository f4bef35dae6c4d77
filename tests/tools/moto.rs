//! A stack that real OpenTofu applies to a mock of AWS, changed from outside. Its state is in the mock's S3.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::programs::{QUIET, program};
use crate::support::{Project, Run, driftgate, place, text};

const HOOK: &str = "hook=FAKE-hook-address";

struct Cloud {
    server: Child,
    endpoint: String,
    project: Project,
}

impl Drop for Cloud {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

impl Cloud {
    fn start() -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let project = Project::from_fixture("refresh/services");
        let mut command = program("moto_server", project.root());
        command.args(["-H", "127.0.0.1", "-p", &address.port().to_string()]);
        let server = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("moto_server");
        let mut cloud = Self { server, endpoint: format!("http://{address}"), project };
        while TcpStream::connect(address).is_err() {
            assert!(cloud.server.try_wait().unwrap().is_none(), "moto_server has stopped");
            std::thread::sleep(Duration::from_millis(100));
        }
        cloud
    }

    fn run(&self, mut command: Command, arguments: &[&str]) -> Run {
        let plugins = std::env::var("DRIFTGATE_TEST_PLUGINS").expect("DRIFTGATE_TEST_PLUGINS is not set");
        command.args(arguments).envs(QUIET).env("AWS_ENDPOINT_URL", &self.endpoint);
        command
            .env("AWS_DEFAULT_REGION", "us-east-1")
            .env("TF_CLI_ARGS_init", format!("-plugin-dir={plugins}"));
        Run::of(&mut command, b"")
    }

    fn succeed(&self, name: &str, arguments: &[&str]) -> String {
        let run = self.run(program(name, self.project.root()), arguments);
        assert_eq!(run.code, 0, "{}\n{}", run.stdout, run.stderr);
        run.stdout
    }

    fn driftgate(&self, arguments: &[&str]) -> Run {
        let run = self.run(driftgate(self.project.root()), arguments);
        assert!(!run.stdout.contains("FAKE") && !run.stderr.contains("FAKE"), "{}", run.stdout);
        run
    }

    /// With the Python that moto is installed in, which has boto3.
    fn outside(&self, script: &str) -> String {
        let python = which::which("moto_server").unwrap().canonicalize().unwrap().with_file_name("python");
        self.succeed(python.to_str().unwrap(), &["-c", &format!("from boto3 import client\n{script}")])
    }

    /// The bucket keeps versions, so this shows every write, a lock that was released included.
    fn state_versions(&self) -> String {
        self.outside("print([(v['Key'], v['VersionId']) for v in client('s3').list_object_versions(Bucket='states').get('Versions', [])])")
    }

    fn audit(&self, arguments: &[&str]) -> Run {
        let before = self.state_versions();
        let run =
            self.driftgate(&[&["drift", "--refresh", "--var", HOOK, "--format=json"], arguments].concat());
        assert_eq!(self.state_versions(), before);
        run
    }

    fn deploy(&self) -> Run {
        self.succeed("tofu", &["plan", "-out=tfplan", "-var", HOOK]);
        self.driftgate(&["gate", "tfplan", "--", "tofu", "apply", "-no-color", "tfplan"])
    }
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
    let cloud = Cloud::start();
    cloud.outside(
        "client('s3').create_bucket(Bucket='states')\n\
         client('s3').put_bucket_versioning(Bucket='states', VersioningConfiguration={'Status': 'Enabled'})",
    );
    let unborn = cloud.audit(&[]);
    assert!(unborn.code == 2 && unborn.stdout.contains("stack . has no state yet"), "{unborn:?}");

    cloud.succeed("tofu", &["apply", "-auto-approve", "-var", HOOK]);
    let fresh = cloud.audit(&[]);
    assert_eq!((fresh.code, drift(&fresh), fresh.problems()), (0, vec![], vec![]));
    std::fs::remove_dir_all(cloud.project.root().join(".terraform")).unwrap();
    for _ in ["before init", "after it"] {
        let elsewhere = cloud.audit(&["--workspace", "absent"]);
        assert!(elsewhere.stdout.contains("no state yet in workspace absent"), "{elsewhere:?}");
    }

    cloud.outside(TAMPER);
    let tampered = cloud.audit(&[]);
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
    let cure = cloud.deploy();
    assert!(cure.code == 0 && cure.stdout.contains("0 added, 7 changed, 0 destroyed"), "{}", cure.stdout);
    let kept = cloud.outside("print(client('ec2').describe_route_tables(), client('events').list_rules())");
    assert!(kept.contains("0.0.0.0/0") && kept.contains("DISABLED"));
    assert_eq!(drift(&cloud.audit(&[])), [""; 0]);

    cloud.outside("client('logs').delete_log_group(logGroupName='app')");
    let before = cloud.state_versions().matches("tfstate'").count();
    let blocked = cloud.deploy();
    assert!(
        blocked.code == 1 && blocked.stdout.contains("The object app no longer exists"),
        "{}",
        blocked.stdout
    );
    assert_eq!(cloud.state_versions().matches("tfstate'").count(), before);

    let protected = "name = \"renamed\"\n  lifecycle {\n    prevent_destroy = true\n  }";
    cloud
        .project
        .write("main.tf", cloud.project.read("main.tf").replace("name                 = \"app\"", protected));
    let stuck = cloud.audit(&[]);
    assert_eq!((stuck.code, drift(&stuck)), (2, vec!["aws_cloudwatch_log_group.app recreate []".to_owned()]));
    assert!(stuck.problems()[0].contains("cannot be destroyed"), "{:?}", stuck.problems());
}
