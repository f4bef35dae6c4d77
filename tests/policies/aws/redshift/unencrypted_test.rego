package rules.aws.redshift.unencrypted_test

import data.rules.aws.redshift.unencrypted as rule

test_string_false_fails if {
	resource := {"type": "aws_redshift_cluster", "stage": "state", "values": {"encrypted": "false"}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["encrypted"]}
}

test_boolean_of_an_older_provider_fails if {
	resource := {"type": "aws_redshift_cluster", "stage": "state", "values": {"encrypted": false}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["encrypted"]}
}

test_string_true_passes if {
	resource := {"type": "aws_redshift_cluster", "stage": "state", "values": {"encrypted": "true"}}
	found := rule.deny with input as resource
	count(found) == 0
}
