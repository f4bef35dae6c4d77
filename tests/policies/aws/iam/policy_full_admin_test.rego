package rules.aws.iam.policy_full_admin_test

import data.rules.aws.iam.policy_full_admin as rule

test_inline_policy_added_by_hand_fails if {
	resource := {
		"type": "aws_iam_role",
		"stage": "state",
		"values": {"inline_policy": [
			{
				"name": "app",
				"policy": json.marshal({"Statement": [{"Effect": "Allow", "Action": "*", "Resource": "*"}]}),
			},
			{
				"name": "extra",
				"policy": json.marshal({"Statement": [{"Effect": "Allow", "Action": "*", "Resource": "*"}]}),
			},
		]},
		"related": {
			"referrers": [],
			"bounded": [],
			"inline": [{"type": "aws_iam_role_policy", "values": {"name": "app"}}],
		},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["inline_policy", 1, "policy", "Statement", 0, "Action", 0]}
}

test_used_document_passes if {
	resource := {
		"type": "data.aws_iam_policy_document",
		"stage": "plan",
		"values": {"json": json.marshal({"Statement": [{"Effect": "Allow", "Action": "*", "Resource": "*"}]})},
		"related": {"referrers": [{"type": "aws_iam_policy", "values": {}}], "bounded": [], "inline": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_document_with_principals_passes if {
	resource := {
		"type": "data.aws_iam_policy_document",
		"stage": "plan",
		"values": {"json": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Action": "*",
			"Resource": "*",
			"Principal": {"AWS": "111122223333"},
		}]})},
		"related": {"referrers": [], "bounded": [], "inline": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_boundary_that_is_also_attached_fails if {
	resource := {
		"type": "aws_iam_policy",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Action": "*",
			"Resource": "*",
		}]})},
		"related": {
			"referrers": [{"address": "aws_iam_user.dev"}, {"address": "aws_iam_user_policy_attachment.ci"}],
			"bounded": [{"address": "aws_iam_user.dev"}],
			"inline": [],
		},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["policy", "Statement", 0, "Action", 0]}
}

test_document_that_a_plan_has_read_is_left_to_its_policy if {
	values := {"id": "1", "json": json.marshal({"Statement": {"Effect": "Allow", "Action": "*", "Resource": "*"}})}
	resource := {"type": "data.aws_iam_policy_document", "stage": "plan", "values": values, "related": {"referrers": []}}
	found := rule.deny with input as resource
	count(found) == 0
}

test_document_in_state_is_left_to_its_policy if {
	values := {"json": json.marshal({"Statement": {"Effect": "Allow", "Action": "*", "Resource": "*"}})}
	resource := {
		"type": "data.aws_iam_policy_document",
		"stage": "state",
		"values": values,
		"related": {"referrers": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
