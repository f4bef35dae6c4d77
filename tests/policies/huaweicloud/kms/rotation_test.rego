package rules.huaweicloud.kms.rotation_test

import data.rules.huaweicloud.kms.rotation as rule

test_default_keystore_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"rotation_enabled": false, "key_algorithm": "SM4", "origin": "kms", "keystore_id": "0"},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["rotation_enabled"]}
}

test_dedicated_keystore_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {"rotation_enabled": false, "key_algorithm": "AES_256", "keystore_id": "store-id"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
