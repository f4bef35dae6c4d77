package rules.aws.ecr.scan_off_test

import data.rules.aws.ecr.scan_off as rule

test_off_in_state_fails if {
	resource := {
		"type": "aws_ecr_repository",
		"stage": "state",
		"values": {"name": "app", "image_scanning_configuration": [{"scan_on_push": false}]},
		"related": {"registries": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["image_scanning_configuration", 0, "scan_on_push"]}
}

test_matching_filter_passes if {
	resource := {
		"type": "aws_ecr_repository",
		"stage": "state",
		"values": {"name": "prod/web/app"},
		"related": {"registries": [{"values": {"rule": [{
			"scan_frequency": "CONTINUOUS_SCAN",
			"repository_filter": [{"filter": "prod*"}],
		}]}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
