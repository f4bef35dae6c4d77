# METADATA
# title: Everyone can write to an OBS bucket
# description: Anyone on the internet can replace or delete its contents, or store their own at your cost.
# custom:
#   id: huaweicloud-obs-public-write
#   severity: critical
#   resources: [huaweicloud_obs_bucket, huaweicloud_obs_bucket_acl, huaweicloud_obs_bucket_policy]
#   fix: >-
#     Set `acl = "private"`, remove WRITE and WRITE_ACP from `public_permission`, and allow writes in `policy` to named
#     accounts only.
#   unsafe_mends: {acl: private}
#   related:
#     access_blocks: {types: [huaweicloud_obs_bucket_bpa], by: bucket, to: bucket, outside: ignore}
#     policies: {types: [huaweicloud_obs_bucket_policy], by: bucket}
#   benchmarks: [Huawei Config obs-bucket-public-write-policy-check]
package rules.huaweicloud.obs.public_write

import data.driftgate.huaweicloud.obs
import data.driftgate.value

deny contains finding if {
	some grant in obs.public_grants(input)
	grant.permission in {"public-read-write", "WRITE", "WRITE_ACP"}
	not obs.blocks(input.related.access_blocks, "ignore_public_acls")
	finding := {
		"msg": sprintf("the bucket's ACL grants %s to everyone", [grant.permission]),
		"path": grant.path,
		"key": grant.permission,
	}
}

deny contains finding if {
	not obs.repeats_policy(input, input.related.policies)
	some public in obs.public_statements(input)
	some action in writes(public.statement)
	not obs.blocks(input.related.access_blocks, "restrict_public_buckets")
	finding := {
		"msg": sprintf("the policy allows %s to everyone", [action]),
		"path": array.concat(public.path, ["Principal"]),
		"key": action,
	}
}

writes(statement) := {"all but a few actions" | statement.NotAction} | {action |
	some action in value.items(statement, "Action")
	strings.any_prefix_match(trim_prefix(lower(action), "s3:"), ["*", "put", "delete", "modify"])
}
