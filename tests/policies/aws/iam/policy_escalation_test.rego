package rules.aws.iam.policy_escalation_test

import data.rules.aws.iam.policy_escalation as rule

test_wildcard_in_the_middle_fails if {
	resource := {
		"type": "aws_iam_policy",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"Action": "iam:*UserPolicy",
			"Resource": "*",
		}]})},
		"related": {"referrers": [], "bounded": [], "inline": []},
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"iam:attachuserpolicy", "iam:putuserpolicy"}
}

test_not_action_that_forgets_iam_fails if {
	resource := {
		"type": "aws_iam_policy",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"NotAction": "s3:*",
			"Resource": "arn:aws:iam::*:policy/*",
		}]})},
		"related": {"referrers": [], "bounded": [], "inline": []},
	}
	found := rule.deny with input as resource
	keys := {finding.key | some finding in found}
	keys == {"iam:createpolicyversion", "iam:setdefaultpolicyversion"}
}

test_not_action_that_excepts_iam_passes if {
	resource := {
		"type": "aws_iam_policy",
		"stage": "state",
		"values": {"policy": json.marshal({"Statement": [{
			"Effect": "Allow",
			"NotAction": "iam:*",
			"Resource": "*",
		}]})},
		"related": {"referrers": [], "bounded": [], "inline": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
