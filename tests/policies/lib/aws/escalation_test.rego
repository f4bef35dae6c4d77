package driftgate.aws.escalation_test

import data.driftgate.aws.escalation

test_optional_key_limits_only_the_action_that_sends_it if {
	statement := {"Condition": {"StringEqualsIfExists": {"iam:PassedToService": "ec2.amazonaws.com"}}}
	escalation.is_limited(statement, "iam:passrole")
	not escalation.is_limited(statement, "iam:putrolepolicy")
}

test_full_admin_is_left_to_its_own_rule if {
	count(escalation.allowed({"statement": {"Action": "*", "Resource": "*"}, "path": []})) == 0
}

test_only_a_total_denial_counts if {
	denial := {"Action": "iam:*Group*", "Resource": "*"}
	escalation.is_denied([denial], "iam:attachgrouppolicy")
	not escalation.is_denied([denial], "iam:attachrolepolicy")
	not escalation.is_denied([object.union(denial, {"Resource": "arn:aws:iam::*:group/a"})], "iam:attachgrouppolicy")
}
