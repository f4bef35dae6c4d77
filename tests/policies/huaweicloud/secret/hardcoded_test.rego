package rules.huaweicloud.secret.hardcoded_test

import data.rules.huaweicloud.secret.hardcoded as rule

test_nested_password_fails if {
	resource := {
		"stage": "plan",
		"literals": [{"path": ["db", 0, "password"], "value": "FAKE-1234", "sensitive": true}],
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["db", 0, "password"]}
}

test_other_sensitive_attribute_passes if {
	resource := {"stage": "plan", "literals": [{"path": ["email"], "value": "FAKE-1234", "sensitive": true}]}
	found := rule.deny with input as resource
	count(found) == 0
}
