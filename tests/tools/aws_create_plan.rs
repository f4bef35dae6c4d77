//! The gate on real create plans, in which every id and ARN is unknown.

use crate::programs::{init, plan};
use crate::support::{Project, Run, place, text};

const STACK: &str = r#"
terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}

provider "aws" {
  region                      = "eu-west-1"
  skip_credentials_validation = true
  skip_metadata_api_check     = true
  skip_requesting_account_id  = true
  endpoints {
    sts = "http://127.0.0.1:1"
    iam = "http://127.0.0.1:1"
    ec2 = "http://127.0.0.1:1"
    s3  = "http://127.0.0.1:1"
    rds = "http://127.0.0.1:1"
    kms = "http://127.0.0.1:1"
  }
}

variable "ssh_from" {
  type    = list(string)
  default = ["10.0.0.0/16"]
}
variable "unknown_too" { default = false }

resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
resource "aws_eip" "office" {}
resource "aws_kms_key" "main" { enable_key_rotation = true }

resource "aws_security_group" "bastion" {
  vpc_id = aws_vpc.main.id
  dynamic "ingress" {
    for_each = [22]
    content {
      from_port   = ingress.value
      to_port     = ingress.value
      protocol    = "tcp"
      cidr_blocks = concat(var.ssh_from, ["${aws_eip.office.public_ip}/32"], var.unknown_too ? [lower(aws_vpc.main.id)] : [])
    }
  }
}

resource "aws_security_group" "db" { vpc_id = aws_vpc.main.id }

resource "aws_vpc_security_group_ingress_rule" "db" {
  security_group_id            = aws_security_group.db.id
  referenced_security_group_id = aws_security_group.bastion.id
  ip_protocol                  = "tcp"
  from_port                    = 5432
  to_port                      = 5432
}

resource "aws_db_instance" "main" {
  engine                      = "postgres"
  instance_class              = "db.t3.micro"
  allocated_storage           = 20
  username                    = "app"
  manage_master_user_password = true
  storage_encrypted           = true
  kms_key_id                  = aws_kms_key.main.arn
  backup_retention_period     = 7
  vpc_security_group_ids      = [aws_security_group.db.id]
}

resource "aws_s3_bucket" "data" { bucket_prefix = "data-" }

data "aws_iam_policy_document" "bucket" {
  statement {
    actions   = ["s3:GetObject"]
    resources = ["${aws_s3_bucket.data.arn}/*"]
    principals {
      type        = "AWS"
      identifiers = [aws_iam_role.app.arn]
    }
  }
}

resource "aws_s3_bucket_policy" "data" {
  bucket = aws_s3_bucket.data.id
  policy = data.aws_iam_policy_document.bucket.json
}

resource "aws_iam_role" "app" {
  assume_role_policy = jsonencode({
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

resource "aws_iam_policy" "app" {
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["kms:Decrypt"], Resource = [aws_kms_key.main.arn] }]
  })
}

resource "aws_iam_role_policy_attachment" "app" {
  role       = aws_iam_role.app.name
  policy_arn = aws_iam_policy.app.arn
}
"#;

/// Each finding without its place.
fn outline(run: &Run) -> Vec<String> {
    let line =
        |finding: &serde_json::Value| ["status", "rule", "address"].map(|key| text(&finding[key])).join(" ");
    let mut lines: Vec<String> = run.json()["findings"].as_array().unwrap().iter().map(line).collect();
    lines.sort();
    lines
}

#[test]
fn a_compliant_stack_passes_and_open_ssh_blocks_even_beside_an_unknown() {
    let project = Project::new(&[("main.tf", STACK)]);
    init(project.root());
    plan(&project, &[]);
    for input in ["plan.json", "tfplan"] {
        let run = project.report(&["gate", input]);
        assert_eq!((run.code, &run.json()["summary"]["unknowns"]), (0, &0.into()), "{:#?}", outline(&run));
        assert_eq!(outline(&run), outline(&project.report(&["scan", "."])));
    }

    // Without its template the plan cannot show that its policies are sound, and the gate fails closed.
    let alone = Project::new(&[("plan.json", &project.read("plan.json"))]).report(&["gate", "plan.json"]);
    assert!(
        alone.code == 1
            && alone.verdicts("aws-iam-policy-full-admin").contains(&"unknown aws_iam_policy.app".to_owned())
    );
    assert!(alone.json()["notes"].to_string().contains("--template"));

    let line = STACK.lines().position(|line| line.contains("cidr_blocks")).unwrap() + 1;
    for unknown_too in ["unknown_too=false", "unknown_too=true"] {
        plan(&project, &["-var", r#"ssh_from=["0.0.0.0/0"]"#, "-var", unknown_too]);
        let run = project.report(&["gate", "plan.json"]);
        assert_eq!(
            (run.code, run.verdicts("aws-ec2-admin-port-open")),
            (1, vec!["fail aws_security_group.bastion".to_owned()])
        );
        assert_eq!(place(&run.findings("aws-ec2-admin-port-open")[0]["location"]), format!("main.tf:{line}"));
    }
}
