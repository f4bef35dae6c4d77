package rules.aos.cce.config_map_secret_test

import data.rules.aos.cce.config_map_secret as rule

test_a_token_fails if {
	node := {"literals": [{"path": ["k8sManifest", "data", "API_TOKEN"], "value": "FAKE-0123456789"}]}
	found := rule.deny with input as node
	{finding.key | some finding in found} == {"API_TOKEN"}
}

test_a_path_passes if {
	node := {"literals": [{"path": ["data", "API_TOKEN"], "value": "/run/secrets/token"}]}
	found := rule.deny with input as node
	count(found) == 0
}
