package rules.aws.ecs.privileged_test

import data.rules.aws.ecs.privileged as rule

test_privileged_in_state_fails if {
	resource := {
		"type": "aws_ecs_task_definition",
		"stage": "state",
		"values": {
			"container_definitions": json.marshal([{"name": "app", "privileged": true}]),
			"pid_mode": "",
		},
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"app"}
}

test_plain_container_passes if {
	resource := {
		"type": "aws_ecs_task_definition",
		"stage": "state",
		"values": {"container_definitions": json.marshal([{"name": "app"}]), "pid_mode": ""},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
