package rules.aos.ecs.public_ip_test

import data.rules.aos.ecs.public_ip as rule

test_an_existing_address_fails if {
	node := {"values": {"publicIP": {"id": "0a1b"}}}
	found := rule.deny with input as node
	{finding.path | some finding in found} == {["publicIP"]}
}

test_an_empty_mapping_passes if {
	node := {"values": {"publicIP": {}}}
	found := rule.deny with input as node
	count(found) == 0
}
