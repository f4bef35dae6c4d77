package rules.gcp.iam.oidc_trust_unscoped_test

import data.rules.gcp.iam.oidc_trust_unscoped as rule

test_empty_condition_fails if {
	resource := {
		"type": "google_iam_workload_identity_pool_provider",
		"stage": "state",
		"values": {
			"attribute_condition": "",
			"disabled": false,
			"oidc": [{"issuer_uri": "https://token.actions.githubusercontent.com"}],
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["attribute_condition"]}
}

test_aws_provider_passes if {
	resource := {
		"type": "google_iam_workload_identity_pool_provider",
		"stage": "state",
		"values": {"attribute_condition": "", "oidc": [], "aws": [{"account_id": "111122223333"}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
