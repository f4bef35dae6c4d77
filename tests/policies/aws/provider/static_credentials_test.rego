package rules.aws.provider.static_credentials_test

import data.rules.aws.provider.static_credentials as rule

test_literal_in_a_plan_fails if {
	resource := {
		"type": "provider.aws",
		"stage": "plan",
		"values": {},
		"literals": [
			{"path": ["access_key"], "value": "FAKE-ACCESS-KEY-ID00"},
			{"path": ["secret_key"], "value": "FAKE-0123456789-0123456789"},
		],
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["secret_key"]}
}

test_value_from_outside_the_template_passes if {
	resource := {
		"type": "provider.aws",
		"stage": "plan",
		"values": {"secret_key": "FAKE-0123456789-0123456789"},
		"literals": [],
	}
	found := rule.deny with input as resource
	count(found) == 0
}
