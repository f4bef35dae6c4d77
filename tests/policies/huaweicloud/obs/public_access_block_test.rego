package rules.huaweicloud.obs.public_access_block_test

import data.rules.huaweicloud.obs.public_access_block as rule

test_one_setting_off_fails if {
	resource := {
		"stage": "state",
		"values": {},
		"related": {"access_blocks": [{"values": {
			"block_public_acls": true,
			"ignore_public_acls": true,
			"block_public_policy": true,
			"restrict_public_buckets": false,
		}}]},
	}
	found := rule.deny with input as resource
	count(found) == 1
}

test_all_settings_on_passes if {
	resource := {
		"stage": "state",
		"values": {},
		"related": {"access_blocks": [{"values": {
			"block_public_acls": true,
			"ignore_public_acls": true,
			"block_public_policy": true,
			"restrict_public_buckets": true,
		}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
