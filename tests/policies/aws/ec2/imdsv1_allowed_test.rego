package rules.aws.ec2.imdsv1_allowed_test

import data.rules.aws.ec2.imdsv1_allowed as rule

test_optional_tokens_in_state_fail if {
	resource := {
		"type": "aws_instance",
		"stage": "state",
		"values": {"metadata_options": [{"http_endpoint": "enabled", "http_tokens": "optional"}]},
		"related": {"defaults": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["metadata_options", 0, "http_tokens"]}
}

test_template_that_leaves_it_to_the_account_passes if {
	resource := {
		"type": "aws_launch_template",
		"stage": "state",
		"values": {"metadata_options": [{"http_tokens": ""}]},
		"related": {"defaults": [{
			"type": "aws_ec2_instance_metadata_defaults",
			"values": {"http_tokens": "required"},
		}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
