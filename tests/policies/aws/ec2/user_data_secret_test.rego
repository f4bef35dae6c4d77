package rules.aws.ec2.user_data_secret_test

import data.rules.aws.ec2.user_data_secret as rule

test_password_in_a_plan_fails if {
	resource := {
		"type": "aws_instance",
		"stage": "plan",
		"values": {},
		"texts": [{"path": ["user_data"], "value": "DB_PASSWORD=FAKE-hunter2"}],
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"DB_PASSWORD"}
}

test_other_attributes_pass if {
	resource := {
		"type": "aws_instance",
		"stage": "plan",
		"values": {},
		"texts": [{"path": ["tags", "note"], "value": "DB_PASSWORD=FAKE-hunter2"}],
	}
	found := rule.deny with input as resource
	count(found) == 0
}
