package rules.huaweicloud.cts.bucket_public_test

import data.rules.huaweicloud.cts.bucket_public as rule

test_acl_resource_fails if {
	resource := {
		"stage": "state",
		"values": {"bucket_name": "acme-traces"},
		"related": {
			"buckets": [],
			"access_blocks": [],
			"grants": [{
				"address": "huaweicloud_obs_bucket_acl.traces",
				"values": {"public_permission": [{"access_to_bucket": ["READ"]}]},
			}],
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["bucket_name"]}
}

test_recorded_private_bucket_passes if {
	resource := {
		"stage": "state",
		"values": {"bucket_name": "acme-traces"},
		"related": {
			"buckets": [{"values": {"acl": "private", "policy": ""}}],
			"access_blocks": [],
			"grants": [],
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
