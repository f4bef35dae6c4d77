package rules.huaweicloud.obs.cors_any_origin_test

import data.rules.huaweicloud.obs.cors_any_origin as rule

test_wildcard_among_origins_fails if {
	resource := {
		"stage": "state",
		"values": {"cors_rule": [{"allowed_origins": ["https://example.com", "*"], "allowed_methods": ["DELETE"]}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["cors_rule", 0, "allowed_origins", 1]}
}

test_no_rules_passes if {
	resource := {"stage": "state", "values": {"cors_rule": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
