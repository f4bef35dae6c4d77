package rules.aws.opensearch.public_test

import data.rules.aws.opensearch.public as rule

test_open_policy_in_state_fails if {
	resource := {
		"type": "aws_opensearch_domain",
		"stage": "state",
		"values": {
			"access_policies": json.marshal({"Statement": [{
				"Effect": "Allow",
				"Principal": "*",
				"Action": "es:*",
			}]}),
			"vpc_options": [],
			"advanced_security_options": [{"enabled": false}],
		},
		"related": {"domains": [], "policies": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["access_policies", "Statement", 0]}
}

test_mirror_of_a_separate_policy_passes if {
	resource := {
		"type": "aws_opensearch_domain",
		"stage": "state",
		"values": {"access_policies": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": "*",
			"Action": "es:*",
		}]})},
		"related": {"domains": [], "policies": [{"type": "aws_opensearch_domain_policy", "values": {}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_namesake_in_a_vpc_shields_nothing if {
	resource := {
		"type": "aws_opensearch_domain",
		"stage": "state",
		"values": {"access_policies": json.marshal({"Statement": {"Effect": "Allow", "Principal": "*"}})},
		"related": {"domains": [{"values": {"vpc_options": [{"vpc_id": "vpc-1"}]}}], "policies": []},
	}
	found := rule.deny with input as resource
	count(found) == 1
}
