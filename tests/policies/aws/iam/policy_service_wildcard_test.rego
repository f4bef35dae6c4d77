package rules.aws.iam.policy_service_wildcard_test

import data.rules.aws.iam.policy_service_wildcard as rule

test_each_service_is_a_key if {
	resource := {
		"type": "aws_iam_policy",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Action": ["S3:*", "ec2:*", "sqs:SendMessage"],
			"Resource": "*",
		}]})},
		"related": {"referrers": [], "bounded": [], "inline": []},
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"ec2:*", "s3:*"}
}

test_full_admin_is_left_to_its_own_rule if {
	resource := {
		"type": "aws_iam_policy",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Action": "*:*",
			"Resource": "*",
		}]})},
		"related": {"referrers": [], "bounded": [], "inline": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
