package driftgate.aws.managed_test

import data.driftgate.aws.managed

test_namesake_of_an_account_is_another_policy if {
	role := {"related": {"policies": []}}
	managed.is_policy("arn:aws:iam::aws:policy/IAMFullAccess", "IAMFullAccess") with input as role
	not managed.is_policy("arn:aws:iam::111122223333:policy/IAMFullAccess", "IAMFullAccess") with input as role
}
