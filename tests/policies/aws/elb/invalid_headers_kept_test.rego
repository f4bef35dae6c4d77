package rules.aws.elb.invalid_headers_kept_test

import data.rules.aws.elb.invalid_headers_kept as rule

test_off_in_state_fails if {
	resource := {
		"type": "aws_lb",
		"stage": "state",
		"values": {"load_balancer_type": "application", "drop_invalid_header_fields": false},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["drop_invalid_header_fields"]}
}

test_network_type_passes if {
	resource := {
		"type": "aws_lb",
		"stage": "state",
		"values": {"load_balancer_type": "network", "drop_invalid_header_fields": false},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
