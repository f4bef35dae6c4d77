package rules.aws.msk.plaintext_test

import data.rules.aws.msk.plaintext as rule

test_plaintext_in_state_fails if {
	resource := {
		"type": "aws_msk_cluster",
		"stage": "state",
		"values": {"encryption_info": [{"encryption_in_transit": [{
			"client_broker": "PLAINTEXT",
			"in_cluster": true,
		}]}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["encryption_info", 0, "encryption_in_transit", 0, "client_broker"]}
}

test_tls_in_state_passes if {
	resource := {
		"type": "aws_msk_cluster",
		"stage": "state",
		"values": {"encryption_info": [{"encryption_in_transit": [{
			"client_broker": "TLS",
			"in_cluster": true,
		}]}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
