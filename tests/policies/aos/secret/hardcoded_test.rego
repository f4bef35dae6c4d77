package rules.aos.secret.hardcoded_test

import data.rules.aos.secret.hardcoded as rule

test_a_cache_password_fails if {
	node := {"literals": [{"path": ["password"], "value": "FAKE-Passw0rd"}]}
	found := rule.deny with input as node
	{finding.path | some finding in found} == {["password"]}
}

test_the_name_of_a_pull_secret_passes if {
	node := {"literals": [{"path": ["imagePullSecret"], "value": "default-secret"}]}
	found := rule.deny with input as node
	count(found) == 0
}
