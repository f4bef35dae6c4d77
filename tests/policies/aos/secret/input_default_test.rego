package rules.aos.secret.input_default_test

import data.rules.aos.secret.input_default as rule

test_a_secret_fails if {
	node := {"values": {"type": "secret", "default": "FAKE-0123456789"}}
	found := rule.deny with input as node
	{finding.path | some finding in found} == {["default"]}
}

test_a_plain_input_passes if {
	node := {"values": {"type": "string", "default": "web"}}
	found := rule.deny with input as node
	count(found) == 0
}
