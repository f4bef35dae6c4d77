# METADATA
# title: OBS bucket policy allows everyone
# description: Anyone on the internet can do what the statement allows without signing in.
# custom:
#   id: huaweicloud-obs-public-policy
#   severity: high
#   resources: [huaweicloud_obs_bucket, huaweicloud_obs_bucket_policy]
#   fix: Name accounts under `Principal` in `policy`, or add a condition on SourceIp, SourceVpc or SourceVpce.
#   related:
#     access_blocks: {types: [huaweicloud_obs_bucket_bpa], by: bucket, to: bucket, outside: ignore}
#     policies: {types: [huaweicloud_obs_bucket_policy], by: bucket}
#   benchmarks: [Huawei Config obs-bucket-public-read-policy-check]
package rules.huaweicloud.obs.public_policy

import data.driftgate.huaweicloud.obs

deny contains finding if {
	not obs.repeats_policy(input, input.related.policies)
	some public in obs.public_statements(input)
	not obs.blocks(input.related.access_blocks, "restrict_public_buckets")
	finding := {
		"msg": "the policy allows access to everyone",
		"path": array.concat(public.path, ["Principal"]),
		"key": "policy",
	}
}
