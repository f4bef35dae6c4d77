package rules.aws.vpc.flow_logs_off_test

import data.rules.aws.vpc.flow_logs_off as rule

test_vpc_without_a_log_fails if {
	resource := {"type": "aws_vpc", "stage": "state", "values": {"id": "vpc-1"}, "related": {"logs": []}}
	found := rule.deny with input as resource
	count(found) == 1
}

test_vpc_with_a_log_passes if {
	resource := {
		"type": "aws_vpc",
		"stage": "state",
		"values": {"id": "vpc-1"},
		"related": {"logs": [{"type": "aws_flow_log", "values": {"vpc_id": "vpc-1"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
