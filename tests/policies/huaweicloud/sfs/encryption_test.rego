package rules.huaweicloud.sfs.encryption_test

import data.rules.huaweicloud.sfs.encryption as rule

test_empty_key_in_state_fails if {
	resource := {"stage": "state", "type": "huaweicloud_sfs_turbo", "values": {"crypt_key_id": "", "backup_id": ""}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["crypt_key_id"]}
}

test_empty_metadata_in_state_fails if {
	resource := {"stage": "state", "type": "huaweicloud_sfs_file_system", "values": {"metadata": {}}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["metadata"]}
}

test_key_in_state_passes if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_sfs_turbo",
		"values": {"crypt_key_id": "key-id", "backup_id": ""},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
