package rules.huaweicloud.obs.public_write_test

import data.rules.huaweicloud.obs.public_write as rule

test_s3_wildcard_fails if {
	statement := {"Effect": "Allow", "Principal": "*", "Action": "s3:*"}
	resource := {
		"stage": "state",
		"type": "huaweicloud_obs_bucket_policy",
		"values": {"policy": json.marshal({"Statement": statement})},
		"related": {"access_blocks": [], "policies": []},
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"s3:*"}
}

test_recorded_private_bucket_passes if {
	resource := {
		"stage": "state",
		"type": "huaweicloud_obs_bucket",
		"values": {"acl": "private", "policy": ""},
		"related": {"access_blocks": [], "policies": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
