package rules.aos.evs.encryption_test

import data.rules.aos.evs.encryption as rule

test_switched_off_fails if {
	node := {"values": {"metadata": {"systemEncrypted": "0"}}}
	found := rule.deny with input as node
	{finding.path | some finding in found} == {["metadata", "systemEncrypted"]}
}

test_a_number_passes if {
	node := {"values": {"metadata": {"systemEncrypted": 1}}}
	found := rule.deny with input as node
	count(found) == 0
}
