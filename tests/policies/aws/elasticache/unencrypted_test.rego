package rules.aws.elasticache.unencrypted_test

import data.rules.aws.elasticache.unencrypted as rule

test_string_false_fails if {
	resource := {
		"type": "aws_elasticache_replication_group",
		"stage": "state",
		"values": {"at_rest_encryption_enabled": "false"},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["at_rest_encryption_enabled"]}
}

test_string_true_passes if {
	resource := {
		"type": "aws_elasticache_replication_group",
		"stage": "state",
		"values": {"at_rest_encryption_enabled": "true"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
