package rules.aws.ecs.plaintext_secret_test

import data.rules.aws.ecs.plaintext_secret as rule

task(variable) := {"stage": "plan", "values": {"container_definitions": json.marshal([
	{"name": "proxy"},
	{"name": "app", "environment": [variable]},
])}}

test_secret_in_the_second_container_fails if {
	resource := task({"name": "API_TOKEN", "value": "FAKE-0123456789"})
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["container_definitions", 1, "environment", 0, "value"]}
}

test_empty_value_passes if {
	resource := task({"name": "API_TOKEN", "value": ""})
	found := rule.deny with input as resource
	count(found) == 0
}
