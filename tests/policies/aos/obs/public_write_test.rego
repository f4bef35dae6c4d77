package rules.aos.obs.public_write_test

import data.rules.aos.obs.public_write as rule

test_public_write_fails if {
	node := {"values": {"acl": "public-read-write"}}
	found := rule.deny with input as node
	{finding.path | some finding in found} == {["acl"]}
}

test_public_read_passes if {
	node := {"values": {"acl": "public-read"}}
	found := rule.deny with input as node
	count(found) == 0
}
