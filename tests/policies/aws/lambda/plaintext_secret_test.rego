package rules.aws.lambda.plaintext_secret_test

import data.rules.aws.lambda.plaintext_secret as rule

test_literal_in_a_plan_fails if {
	resource := {
		"type": "aws_lambda_function",
		"stage": "plan",
		"values": {},
		"literals": [{"path": ["environment", 0, "variables", "API_TOKEN"], "value": "FAKE-0123456789"}],
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"API_TOKEN"}
}

test_switch_passes if {
	resource := {
		"type": "aws_lambda_function",
		"stage": "plan",
		"values": {},
		"literals": [{"path": ["environment", 0, "variables", "USE_TOKEN"], "value": "true"}],
	}
	found := rule.deny with input as resource
	count(found) == 0
}
