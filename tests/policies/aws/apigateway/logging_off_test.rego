package rules.aws.apigateway.logging_off_test

import data.rules.aws.apigateway.logging_off as rule

test_empty_list_in_state_fails if {
	resource := {"type": "aws_api_gateway_stage", "stage": "state", "values": {"access_log_settings": []}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["access_log_settings"]}
}

test_set_in_state_passes if {
	resource := {
		"type": "aws_api_gateway_stage",
		"stage": "state",
		"values": {"access_log_settings": [{"format": "$context.requestId"}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
