package rules.huaweicloud.rfs.vars_secret_test

import data.rules.huaweicloud.rfs.vars_secret as rule

test_recorded_token_fails if {
	resource := {"stage": "state", "texts": [{"path": ["vars_body"], "value": "api_token = \"FAKE-1234\""}]}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"api_token"}
}

test_reference_passes if {
	resource := {
		"stage": "state",
		"texts": [{"path": ["template_body"], "value": "password = local.generated"}],
	}
	found := rule.deny with input as resource
	count(found) == 0
}
