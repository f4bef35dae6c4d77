package rules.huaweicloud.provider.hardcoded_credentials_test

import data.rules.huaweicloud.provider.hardcoded_credentials as rule

test_literal_token_fails if {
	resource := {
		"stage": "plan",
		"literals": [{"path": ["security_token"], "value": "FAKE-1234", "sensitive": true}],
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["security_token"]}
}

test_tag_of_that_name_passes if {
	resource := {
		"stage": "plan",
		"literals": [{"path": ["default_tags", "token"], "value": "FAKE-1234", "sensitive": false}],
	}
	found := rule.deny with input as resource
	count(found) == 0
}
