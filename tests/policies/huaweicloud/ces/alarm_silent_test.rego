package rules.huaweicloud.ces.alarm_silent_test

import data.rules.huaweicloud.ces.alarm_silent as rule

test_disabled_alarm_fails if {
	resource := {
		"stage": "state",
		"values": {"alarm_enabled": false, "alarm_actions": [{"type": "notification"}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["alarm_enabled"]}
}

test_recorded_defaults_pass if {
	resource := {
		"stage": "state",
		"values": {
			"alarm_enabled": true,
			"alarm_action_enabled": true,
			"alarm_actions": [{"type": "notification"}],
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
