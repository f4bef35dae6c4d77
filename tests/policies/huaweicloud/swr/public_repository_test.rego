package rules.huaweicloud.swr.public_repository_test

import data.rules.huaweicloud.swr.public_repository as rule

test_public_namespace_in_state_fails if {
	resource := {"stage": "state", "values": {"metadata": [{"public": "true"}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["metadata", 0, "public"]}
}

test_private_repository_in_state_passes if {
	resource := {"stage": "state", "values": {"is_public": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
