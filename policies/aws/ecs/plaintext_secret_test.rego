package rules.aws.ecs.plaintext_secret_test

import data.rules.aws.ecs.plaintext_secret as rule

test_literal_in_a_plan_fails if {
	resource := {
		"type": "aws_ecs_task_definition",
		"stage": "plan",
		"values": {"container_definitions": json.marshal([{
			"name": "app",
			"environment": [{"name": "API_TOKEN", "value": "FAKE-0123456789"}],
		}])},
		"literals": [{"path": ["container_definitions"], "value": "FAKE-0123456789"}],
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"API_TOKEN"}
}

test_value_from_outside_the_template_passes if {
	resource := {
		"type": "aws_ecs_task_definition",
		"stage": "plan",
		"values": {"container_definitions": json.marshal([{
			"name": "app",
			"environment": [{"name": "API_TOKEN", "value": "FAKE-0123456789"}],
		}])},
		"literals": [],
	}
	found := rule.deny with input as resource
	count(found) == 0
}
