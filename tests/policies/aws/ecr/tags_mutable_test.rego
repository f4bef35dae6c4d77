package rules.aws.ecr.tags_mutable_test

import data.rules.aws.ecr.tags_mutable as rule

test_mutable_with_exclusions_fails if {
	resource := {
		"type": "aws_ecr_repository",
		"stage": "state",
		"values": {"image_tag_mutability": "MUTABLE_WITH_EXCLUSION"},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["image_tag_mutability"]}
}

test_immutable_with_exclusions_passes if {
	resource := {
		"type": "aws_ecr_repository",
		"stage": "state",
		"values": {"image_tag_mutability": "IMMUTABLE_WITH_EXCLUSION"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
