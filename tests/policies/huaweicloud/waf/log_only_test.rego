package rules.huaweicloud.waf.log_only_test

import data.rules.huaweicloud.waf.log_only as rule

test_log_in_state_fails if {
	resource := {"stage": "state", "values": {"protection_mode": "log"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["protection_mode"]}
}

test_block_in_state_passes if {
	resource := {"stage": "state", "values": {"protection_mode": "block"}}
	found := rule.deny with input as resource
	count(found) == 0
}
