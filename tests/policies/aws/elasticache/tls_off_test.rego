package rules.aws.elasticache.tls_off_test

import data.rules.aws.elasticache.tls_off as rule

test_off_in_state_fails if {
	resource := {
		"type": "aws_elasticache_replication_group",
		"stage": "state",
		"values": {"transit_encryption_enabled": false, "transit_encryption_mode": ""},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["transit_encryption_enabled"]}
}

test_required_passes if {
	resource := {
		"type": "aws_elasticache_replication_group",
		"stage": "state",
		"values": {"transit_encryption_enabled": true, "transit_encryption_mode": "required"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
