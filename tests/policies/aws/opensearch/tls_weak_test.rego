package rules.aws.opensearch.tls_weak_test

import data.rules.aws.opensearch.tls_weak as rule

test_http_in_state_fails if {
	resource := {
		"type": "aws_opensearch_domain",
		"stage": "state",
		"values": {
			"domain_endpoint_options": [{"enforce_https": false}],
			"node_to_node_encryption": [{"enabled": true}],
		},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["domain_endpoint_options", 0, "enforce_https"]}
}

test_tls_in_state_passes if {
	resource := {
		"type": "aws_opensearch_domain",
		"stage": "state",
		"values": {
			"domain_endpoint_options": [{"enforce_https": true}],
			"node_to_node_encryption": [{"enabled": true}],
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
