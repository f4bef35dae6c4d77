package rules.huaweicloud.cce.destroy_deletes_storage_test

import data.rules.huaweicloud.cce.destroy_deletes_storage as rule

test_try_in_state_fails if {
	resource := {"stage": "state", "values": {"delete_obs": "try", "delete_evs": "false"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["delete_obs"]}
}

test_empty_option_in_state_passes if {
	resource := {"stage": "state", "values": {"delete_all": ""}}
	found := rule.deny with input as resource
	count(found) == 0
}
