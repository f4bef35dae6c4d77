package rules.aws.docdb.tls_off_test

import data.rules.aws.docdb.tls_off as rule

test_disabled_in_state_fails if {
	resource := {
		"type": "aws_docdb_cluster_parameter_group",
		"stage": "state",
		"values": {"parameter": [
			{"name": "profiler", "value": "enabled"},
			{"name": "tls", "value": "disabled"},
		]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["parameter", 1, "value"]}
}

test_no_parameters_pass if {
	resource := {"type": "aws_docdb_cluster_parameter_group", "stage": "state", "values": {"parameter": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
