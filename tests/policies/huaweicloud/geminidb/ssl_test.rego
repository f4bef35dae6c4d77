package rules.huaweicloud.geminidb.ssl_test

import data.rules.huaweicloud.geminidb.ssl as rule

test_empty_option_in_state_fails if {
	resource := {"stage": "state", "type": "huaweicloud_geminidb_instance", "values": {"ssl_option": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ssl_option"]}
}

test_off_in_state_fails if {
	resource := {"stage": "state", "type": "huaweicloud_gaussdb_mongo_instance", "values": {"ssl": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ssl"]}
}

test_on_in_state_passes if {
	resource := {"stage": "state", "type": "huaweicloud_geminidb_instance", "values": {"ssl_option": "on"}}
	found := rule.deny with input as resource
	count(found) == 0
}
