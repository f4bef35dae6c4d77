package rules.huaweicloud.iam.agency_no_expiry_test

import data.rules.huaweicloud.iam.agency_no_expiry as rule

test_forever_in_state_fails if {
	resource := {"stage": "state", "values": {"delegated_domain_name": "partner", "duration": "FOREVER"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["duration"]}
}

test_service_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {"delegated_domain_name": "", "delegated_service_name": "op_svc_ecs", "duration": "FOREVER"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
