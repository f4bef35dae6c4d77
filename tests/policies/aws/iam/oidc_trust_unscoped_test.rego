package rules.aws.iam.oidc_trust_unscoped_test

import data.rules.aws.iam.oidc_trust_unscoped as rule

test_one_wide_subject_among_others_fails if {
	resource := {
		"type": "aws_iam_role",
		"stage": "state",
		"values": {"assume_role_policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": {"Federated": "arn:aws:iam::111122223333:oidc-provider/token.actions.githubusercontent.com"},
			"Condition": {"StringLike": {"token.actions.githubusercontent.com:sub": ["repo:acme/*", "repo:*"]}},
		}]})},
		"related": {"providers": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["assume_role_policy", "Statement", 0]}
}

test_whole_owner_passes if {
	resource := {
		"type": "aws_iam_role",
		"stage": "state",
		"values": {"assume_role_policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Principal": {"Federated": "arn:aws:iam::111122223333:oidc-provider/token.actions.githubusercontent.com"},
			"Condition": {"ForAllValues:StringLike": {"token.actions.githubusercontent.com:sub": "repo:acme/*"}},
		}]})},
		"related": {"providers": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
