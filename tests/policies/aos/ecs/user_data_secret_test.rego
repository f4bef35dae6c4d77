package rules.aos.ecs.user_data_secret_test

import data.rules.aos.ecs.user_data_secret as rule

test_base64_fails if {
	node := {"texts": [{"path": ["userData"], "value": "QVBJX1RPS0VOPUZBS0UtMDEyMzQ1Njc4OQ=="}]}
	found := rule.deny with input as node
	{finding.key | some finding in found} == {"API_TOKEN"}
}

test_a_gap_passes if {
	node := {"texts": [{"path": ["userData"], "value": "API_TOKEN=${...}"}]}
	found := rule.deny with input as node
	count(found) == 0
}
