package rules.huaweicloud.iam.user_direct_policy_test

import data.rules.huaweicloud.iam.user_direct_policy as rule

test_assignment_in_state_fails if {
	resource := {"stage": "state", "values": {"user_id": "user-id"}}
	found := rule.deny with input as resource
	count(found) == 1
}
