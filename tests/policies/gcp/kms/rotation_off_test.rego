package rules.gcp.kms.rotation_off_test

import data.rules.gcp.kms.rotation_off as rule

test_empty_period_fails if {
	resource := {
		"type": "google_kms_crypto_key",
		"stage": "state",
		"values": {"purpose": "ENCRYPT_DECRYPT", "rotation_period": ""},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["rotation_period"]}
}

test_fractional_period_passes if {
	resource := {
		"type": "google_kms_crypto_key",
		"stage": "state",
		"values": {"purpose": "ENCRYPT_DECRYPT", "rotation_period": "86400.5s"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
