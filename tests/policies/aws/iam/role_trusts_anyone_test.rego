package rules.aws.iam.role_trusts_anyone_test

import data.rules.aws.iam.role_trusts_anyone as rule

test_external_id_is_no_secret if {
	resource := {
		"type": "aws_iam_role",
		"stage": "state",
		"values": {"assume_role_policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": {"AWS": "*"},
			"Condition": {"StringEquals": {"sts:ExternalId": "acme"}},
		}]})},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["assume_role_policy", "Statement", 0]}
}

test_one_account_passes if {
	resource := {
		"type": "aws_iam_role",
		"stage": "state",
		"values": {"assume_role_policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": {"AWS": "arn:aws:iam::111122223333:root"},
		}]})},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
