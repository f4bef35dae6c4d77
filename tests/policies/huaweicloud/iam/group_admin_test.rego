package rules.huaweicloud.iam.group_admin_test

import data.rules.huaweicloud.iam.group_admin as rule

test_admin_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {},
		"related": {"roles": [{"values": {"name": "system_all_1001", "display_name": "FullAccess"}}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["role_id"]}
}

test_service_role_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {},
		"related": {"roles": [{"values": {"name": "system_all_3", "display_name": "ECS FullAccess"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
