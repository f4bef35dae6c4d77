package rules.huaweicloud.identitycenter.session_duration_test

import data.rules.huaweicloud.identitycenter.session_duration as rule

test_one_second_too_long_in_state_fails if {
	resource := {"stage": "state", "values": {"session_duration": "PT28801S"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["session_duration"]}
}

test_one_day_in_state_fails if {
	resource := {"stage": "state", "values": {"session_duration": "P1D"}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["session_duration"]}
}

test_eight_hours_of_minutes_in_state_pass if {
	resource := {"stage": "state", "values": {"session_duration": "PT480M"}}
	found := rule.deny with input as resource
	count(found) == 0
}
