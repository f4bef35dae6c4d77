package rules.huaweicloud.obs.object_public_test

import data.rules.huaweicloud.obs.object_public as rule

test_recorded_public_object_fails if {
	resource := {"stage": "state", "values": {"acl": "public-read"}, "related": {"access_blocks": []}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["acl"]}
}

test_blank_acl_passes if {
	resource := {"stage": "state", "values": {"acl": ""}, "related": {"access_blocks": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
