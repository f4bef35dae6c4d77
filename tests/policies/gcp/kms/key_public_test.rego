package rules.gcp.kms.key_public_test

import data.rules.gcp.kms.key_public as rule

test_member_added_by_hand_fails if {
	resource := {
		"type": "google_kms_crypto_key_iam_binding",
		"stage": "state",
		"values": {"role": "roles/cloudkms.signer", "members": ["allAuthenticatedUsers"]},
		"related": {"documents": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["members", 0]}
}

test_private_binding_passes if {
	resource := {
		"type": "google_kms_crypto_key_iam_binding",
		"stage": "state",
		"values": {"role": "roles/cloudkms.signer", "members": ["group:ops@example.com"]},
		"related": {"documents": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
