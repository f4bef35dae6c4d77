package driftgate.aws.identity_test

import data.driftgate.aws.identity

test_a_wildcard_covers_its_own_kind if {
	statement := {"Resource": ["arn:aws:iam::111122223333:role/*"]}
	identity.covers_every(statement, "role")
	not identity.covers_every(statement, "user")
	not identity.covers_everything(statement)
}

test_a_path_narrows_the_wildcard if not identity.covers_every({"Resource": "arn:aws:iam::*:role/app/*"}, "role")

test_not_resource_leaves_everything_else if identity.covers_everything({"NotResource": "arn:aws:s3:::audit"})

test_the_empty_inline_policy_of_a_role_grants_nothing if {
	role := {"type": "aws_iam_role", "stage": "template", "values": {"inline_policy": [{"name": "", "policy": ""}]}}
	identity.grants(role) == []
}
