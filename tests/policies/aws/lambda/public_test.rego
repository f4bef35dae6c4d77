package rules.aws.lambda.public_test

import data.rules.aws.lambda.public as rule

test_empty_limits_fail if {
	resource := {
		"type": "aws_lambda_permission",
		"stage": "state",
		"values": {"principal": "*", "source_arn": "", "source_account": "", "principal_org_id": ""},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["principal"]}
}

test_source_account_passes if {
	resource := {
		"type": "aws_lambda_permission",
		"stage": "state",
		"values": {"principal": "*", "source_account": "111122223333"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
