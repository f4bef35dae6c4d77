package rules.aos.cce.secret_literal_test

import data.rules.aos.cce.secret_literal as rule

test_string_data_fails if {
	node := {"literals": [{"path": ["k8sManifest", "stringData", "dsn"], "value": "FAKE"}]}
	found := rule.deny with input as node
	{finding.key | some finding in found} == {"dsn"}
}

test_a_name_passes if {
	node := {"literals": [{"path": ["k8sManifest", "metadata", "name"], "value": "login"}]}
	found := rule.deny with input as node
	count(found) == 0
}
