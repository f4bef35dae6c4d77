//! A waiver covers what it names and stands on, and no more.

use crate::samples::{VOLUME, volume};
use crate::support::{Project, Run};

const WAIVER: &str = "driftgate:ignore aws-ebs-unencrypted scratch";

fn scan(template: &str) -> Run {
    Project::new(&[("main.tf", template)]).report(&["scan"])
}

#[test]
fn a_waiver_on_code_that_is_commented_out_is_unused() {
    let live = volume("a", "");
    for template in [
        format!("# {WAIVER}\n# resource \"aws_ebs_volume\" \"old\" {{\n#   size = 1\n# }}\n{live}"),
        format!("// {WAIVER}\r\n// words\r\n// module old {{}}\r\n{live}"),
        format!("# {WAIVER}\n/*\nresource \"aws_ebs_volume\" \"old\" {{\n\n  size = 1\n}}\n*/\n{live}"),
        format!("/* {WAIVER}\nresource \"aws_ebs_volume\" \"old\" {{ size = 1 }} */\n{live}"),
        format!(
            "# resource \"aws_ebs_volume\" \"old\" {{\n#   # {WAIVER}\n#   tags = {{\n#   }}\n# }}\n{live}"
        ),
        volume("a", &format!("# {WAIVER}\n# timeouts {{\n# }}")),
        format!("# {WAIVER}\n\n{live}"),
    ] {
        let run = scan(&template);
        assert_eq!(run.verdicts(VOLUME), ["fail aws_ebs_volume.a"], "{template}");
        assert!(matches!(&run.problems()[..], [only] if only.contains("it is unused")), "{run:?}");
    }
    let trivy = format!("#trivy:ignore:AWS-0026\n# resource \"aws_ebs_volume\" \"old\" {{}}\n{live}");
    assert_eq!(scan(&trivy).verdicts(VOLUME), ["fail aws_ebs_volume.a"]);
}

#[test]
fn a_waiver_on_an_aos_node_that_is_commented_out_is_unused() {
    let template = "tosca_definitions_version: huaweicloud_tosca_version_1_0\nnode_templates:\n  \
        # driftgate:ignore aos-obs-public-acl a website\n  # old:\n  #   type: HuaweiCloud.OBS.Bucket\n  \
        new: {type: HuaweiCloud.OBS.Bucket, properties: {acl: public-read}}\n";
    let run = Project::new(&[("t.yaml", template)]).report(&["scan"]);
    assert_eq!(run.verdicts("aos-obs-public-acl"), ["fail HuaweiCloud.OBS.Bucket.new"]);
    assert!(run.problems()[0].contains("it is unused"), "{run:?}");
}

#[test]
fn words_and_dead_code_elsewhere_leave_a_waiver_in_force() {
    let live = volume("a", "");
    for template in [
        format!("# resource \"aws_ebs_volume\" \"old\" {{\n# }}\n# {WAIVER}\n{live}"),
        format!("# {WAIVER}\n# mounted at {{root}} by the builder\n{live}"),
        volume("a", &format!("# {WAIVER}\n# encrypted = true\n# tags = {{\n# }}")),
        volume("a", &format!("size = 1 # {WAIVER}\n# timeouts {{\n# }}")),
    ] {
        let run = scan(&template);
        assert_eq!((run.verdicts(VOLUME), run.problems()), (vec!["waived aws_ebs_volume.a".into()], vec![]));
    }
}

/// A rule, a resource that breaks it, the ids whose checks name that offence, and those that name a milder or another one.
const CHECKS: &[(&str, &str, &str, &str, &str)] = &[
    (
        "aws-eks-api-open",
        "aws_eks_cluster",
        "vpc_config { public_access_cidrs = [\"0.0.0.0/0\"] }",
        "CKV_AWS_38 AWS-0041",
        "CKV_AWS_39 AWS-0040",
    ),
    (
        "aws-iam-policy-full-admin",
        "aws_iam_policy",
        "policy = jsonencode({ Statement = [{ Effect = \"Allow\", Action = \"*\", Resource = \"*\" }] })",
        "CKV_AWS_62",
        "CKV_AWS_63 AWS-0057",
    ),
    (
        "aws-iam-policy-service-wildcard",
        "aws_iam_policy",
        "policy = jsonencode({ Statement = [{ Effect = \"Allow\", Action = \"iam:*\", Resource = \"*\" }] })",
        "CKV2_AWS_40 AWS-0057",
        "CKV_AWS_355 AWS-0345",
    ),
    (
        "aws-iam-policy-escalation",
        "aws_iam_policy",
        "policy = jsonencode({ Statement = [{ Effect = \"Allow\", Action = \"iam:PutRolePolicy\", Resource = \"*\" }] })",
        "CKV_AWS_286",
        "AWS-0342",
    ),
    (
        "aws-iam-admin-policy-attached",
        "aws_iam_role_policy_attachment",
        "policy_arn = \"arn:aws:iam::aws:policy/AdministratorAccess\"",
        "CKV_AWS_274",
        "CKV2_AWS_56",
    ),
    ("aws-s3-acl-public-read", "aws_s3_bucket_acl", "acl = \"public-read\"", "CKV_AWS_20", "CKV2_AWS_43"),
    (
        "aws-s3-acl-public-read",
        "aws_s3_bucket_acl",
        "acl = \"authenticated-read\"",
        "CKV2_AWS_43",
        "CKV_AWS_57",
    ),
    (
        "aws-opensearch-tls-weak",
        "aws_opensearch_domain",
        "domain_endpoint_options {\nenforce_https = false\ntls_security_policy = \"Policy-Min-TLS-1-2-2019-07\"\n}\n\
         node_to_node_encryption { enabled = true }",
        "CKV_AWS_83 AWS-0046",
        "CKV_AWS_6 CKV_AWS_228 AWS-0126",
    ),
    (
        "azure-network-all-ports-open",
        "azurerm_network_security_rule",
        "direction = \"Inbound\"\naccess = \"Allow\"\nprotocol = \"Udp\"\nsource_address_prefix = \"*\"\n\
         destination_port_range = \"*\"",
        "CKV_AZURE_77",
        "AZU-0047",
    ),
    (
        "azure-redis-plaintext",
        "azurerm_redis_cache",
        "minimum_tls_version = \"1.0\"",
        "CKV_AZURE_148",
        "CKV_AZURE_91",
    ),
    (
        "gcp-compute-data-port-open",
        "google_compute_firewall",
        "source_ranges = [\"0.0.0.0/0\"]\nallow {\nprotocol = \"tcp\"\nports = [3306]\n}",
        "CKV_GCP_88",
        "CKV_GCP_75 CKV_GCP_77 GCP-0027",
    ),
    (
        "gcp-sql-network-open",
        "google_sql_database_instance",
        "settings {\nip_configuration {\nauthorized_networks { value = \"0.0.0.0/0\" }\n}\n}",
        "CKV_GCP_11",
        "CKV_GCP_60",
    ),
    (
        "gcp-sql-unsafe-flag",
        "google_sql_database_instance",
        "settings {\ndatabase_flags {\nname = \"cross db ownership chaining\"\nvalue = \"on\"\n}\n}",
        "CKV_GCP_58 GCP-0019",
        "CKV_GCP_50 GCP-0023",
    ),
];

#[test]
fn another_scanners_id_waives_no_graver_offence_than_it_names() {
    for (rule, kind, body, same, others) in CHECKS {
        let ids = same.split(' ').map(|id| (id, "waived")).chain(others.split(' ').map(|id| (id, "fail")));
        for (id, status) in ids {
            let template =
                format!("#trivy:ignore:{id}\nresource \"{kind}\" \"a\" {{\n#checkov:skip={id}\n{body}\n}}\n");
            assert_eq!(scan(&template).verdicts(rule), [format!("{status} {kind}.a")], "{id}");
        }
    }
}
