package rules.aos.obs.public_acl_test

import data.rules.aos.obs.public_acl as rule

test_public_write_includes_reading if {
	node := {"values": {"acl": "public-read-write"}}
	found := rule.deny with input as node
	{finding.path | some finding in found} == {["acl"]}
}

test_private_passes if {
	node := {"values": {"acl": "private"}}
	found := rule.deny with input as node
	count(found) == 0
}
