package rules.aws.lambda.permission_unscoped_test

import data.rules.aws.lambda.permission_unscoped as rule

test_empty_source_fails if {
	resource := {
		"type": "aws_lambda_permission",
		"stage": "state",
		"values": {"principal": "s3.amazonaws.com", "source_arn": "", "source_account": ""},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["source_arn"]}
}

test_source_account_passes if {
	resource := {
		"type": "aws_lambda_permission",
		"stage": "state",
		"values": {"principal": "s3.amazonaws.com", "source_account": "111122223333"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
