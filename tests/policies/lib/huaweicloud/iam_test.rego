package driftgate.huaweicloud.iam_test

import data.driftgate.huaweicloud.iam

services(statement) := [grant.service |
	some grant in iam.wildcard_grants({"policy": json.marshal({"Statement": [statement]})})
]

test_whole_services_are_wildcards if {
	found := services({"Effect": "Allow", "Action": ["*", "*:*", "*:*:*", "ECS:*", "iam:*:*"]})
	found == ["*", "*", "*", "ecs", "iam"]
}

test_parts_of_services_are_not if {
	services({"Effect": "Allow", "Action": ["*:*:get*", "iam:*:list*", "obs:object:*", "ecs:servers:get"]}) == []
}

test_denials_and_conditions_grant_no_wildcard if {
	services({"Effect": "Deny", "Action": "*"}) == []
	services({"Effect": "Allow", "Action": "*", "Condition": {"Bool": {"g:MFAPresent": ["true"]}}}) == []
}

test_empty_condition_is_none if {
	every condition in [null, {}] {
		services({"Effect": "Allow", "Action": "*", "Condition": condition}) == ["*"]
	}
}

test_unrestricted_resources if {
	every statement in [{}, {"Resource": "*"}, {"Resource": ["obs:*:*:bucket:reports", "*:*:*:*:*"]}] {
		iam.is_unrestricted(statement)
	}
}

test_restricted_resources if {
	every resource in [["obs:*:*:bucket:reports"], {"uri": ["/iam/agencies/agency-id"]}] {
		not iam.is_unrestricted({"Resource": resource})
	}
}

test_open_statements_are_found_by_index if {
	text := json.marshal({"Statement": [
		{"Effect": "Deny", "Principal": "*"},
		{"Effect": "Allow", "Principal": {"IAM": ["account-id"]}},
		{"Effect": "Allow", "Principal": {"IAM": ["account-id", "*"]}},
		{"Effect": "Allow", "Principal": "*", "Condition": {"StringEquals": {"g:PrincipalOrgId": "o-1"}}},
	]})
	iam.open_statements(text) == [2]
}
