package rules.huaweicloud.hss.host_unprotected_test

import data.rules.huaweicloud.hss.host_unprotected as rule

test_empty_list_in_state_fails if {
	resource := {"stage": "state", "values": {"agent_list": ""}, "related": {"protections": []}}
	found := rule.deny with input as resource
	count(found) == 1
}

test_enterprise_edition_in_state_passes if {
	resource := {"stage": "state", "values": {"agent_list": "hss,hss-ent"}, "related": {"protections": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
