package rules.huaweicloud.kms.grant_delegation_test

import data.rules.huaweicloud.kms.grant_delegation as rule

test_account_in_state_fails if {
	resource := {"stage": "state", "values": {"type": "domain", "operations": ["create-grant", "describe-key"]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["operations", 0]}
}

test_user_in_state_passes if {
	resource := {"stage": "state", "values": {"type": "user", "operations": ["create-grant", "describe-key"]}}
	found := rule.deny with input as resource
	count(found) == 0
}
