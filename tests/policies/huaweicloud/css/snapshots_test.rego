package rules.huaweicloud.css.snapshots_test

import data.rules.huaweicloud.css.snapshots as rule

test_empty_strategy_in_state_fails if {
	resource := {"stage": "state", "values": {"backup_strategy": []}, "related": {"settings": []}}
	found := rule.deny with input as resource
	count(found) == 1
}

test_setting_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {"backup_strategy": []},
		"related": {"settings": [{"values": {"bucket": "search-snapshots"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
