package rules.huaweicloud.dms.kafka_plaintext_test

import data.rules.huaweicloud.dms.kafka_plaintext as rule

test_plain_port_in_state_is_reported_once if {
	resource := {
		"stage": "state",
		"values": {
			"ssl_enable": false,
			"port_protocol": [{"private_plain_enable": true, "public_plain_enable": false}],
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["port_protocol", 0, "private_plain_enable"]}
}

test_encrypted_port_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {
			"ssl_enable": false,
			"port_protocol": [{"private_plain_enable": false, "private_sasl_ssl_enable": true}],
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
