package rules.aos.iam.global_grant_test

import data.rules.aos.iam.global_grant as rule

test_the_second_role_fails if {
	node := {"values": {"roles": [{"projectId": "p"}, {"projectId": ""}]}}
	found := rule.deny with input as node
	{finding.path | some finding in found} == {["roles", 1, "projectId"]}
}

test_no_roles_pass if {
	node := {"values": {"roles": []}}
	found := rule.deny with input as node
	count(found) == 0
}
