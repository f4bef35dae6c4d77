package rules.aos.fgs.http_trigger_test

import data.rules.aos.fgs.http_trigger as rule

test_lower_case_fails if {
	node := {"values": {"protocol": "http"}}
	found := rule.deny with input as node
	{finding.path | some finding in found} == {["protocol"]}
}

test_https_passes if {
	node := {"values": {"protocol": "HTTPS"}}
	found := rule.deny with input as node
	count(found) == 0
}
