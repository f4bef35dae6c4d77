package rules.huaweicloud.dms.kafka_public_unauthenticated_test

import data.rules.huaweicloud.dms.kafka_public_unauthenticated as rule

test_public_plain_port_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"public_ip_ids": ["eip-id"], "port_protocol": [{"public_plain_enable": true}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["port_protocol", 0, "public_plain_enable"]}
}

test_state_that_reports_no_ports_is_judged_by_ssl_enable if {
	resource := {
		"stage": "state",
		"values": {
			"public_ip_ids": ["eip-id"],
			"ssl_enable": false,
			"port_protocol": [{"public_plain_enable": false}],
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ssl_enable"]}
}

test_no_addresses_in_state_passes if {
	resource := {"stage": "state", "values": {"public_ip_ids": [], "ssl_enable": false, "port_protocol": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
