package rules.huaweicloud.fgs.runtime_eol_test

import data.rules.huaweicloud.fgs.runtime_eol as rule

test_retired_runtime_in_state_fails if {
	resource := {"stage": "state", "values": {"runtime": "C#(.NET Core 3.1)"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["runtime"]}
}

test_custom_runtime_in_state_passes if {
	resource := {"stage": "state", "values": {"runtime": "Custom"}}
	found := rule.deny with input as resource
	count(found) == 0
}
