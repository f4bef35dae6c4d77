package rules.huaweicloud.obs.public_acl_test

import data.rules.huaweicloud.obs.public_acl as rule

test_recorded_public_permission_fails if {
	resource := {
		"stage": "state",
		"values": {"public_permission": [{"access_to_bucket": ["READ"], "access_to_acl": []}]},
		"related": {"access_blocks": [{"values": {"ignore_public_acls": false}}]},
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"READ"}
}

test_empty_public_permission_passes if {
	resource := {
		"stage": "state",
		"values": {"public_permission": [{"access_to_bucket": [], "access_to_acl": []}]},
		"related": {"access_blocks": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
