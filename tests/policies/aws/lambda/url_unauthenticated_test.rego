package rules.aws.lambda.url_unauthenticated_test

import data.rules.aws.lambda.url_unauthenticated as rule

test_none_fails if {
	resource := {"type": "aws_lambda_function_url", "stage": "state", "values": {"authorization_type": "NONE"}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["authorization_type"]}
}

test_iam_passes if {
	resource := {
		"type": "aws_lambda_function_url",
		"stage": "state",
		"values": {"authorization_type": "AWS_IAM"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
