package rules.aws.elb.plain_http_test

import data.rules.aws.elb.plain_http as rule

test_rule_that_forwards_fails if {
	resource := {
		"type": "aws_lb_listener",
		"stage": "state",
		"values": {"protocol": "HTTP", "default_action": [{"type": "fixed-response"}]},
		"related": {"rules": [{"type": "aws_lb_listener_rule", "values": {"action": [{"type": "forward"}]}}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["protocol"]}
}

test_fixed_response_alone_passes if {
	resource := {
		"type": "aws_lb_listener",
		"stage": "state",
		"values": {"protocol": "HTTP", "default_action": [{"type": "fixed-response"}]},
		"related": {"rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_gateway_listener_passes if {
	resource := {
		"type": "aws_lb_listener",
		"stage": "state",
		"values": {"protocol": "", "port": 0, "default_action": [{"type": "forward"}]},
		"related": {"rules": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
