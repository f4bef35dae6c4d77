# METADATA
# title: OBS bucket ACL grants access to everyone
# description: Anyone on the internet can use the grant without signing in.
# custom:
#   id: huaweicloud-obs-public-acl
#   severity: high
#   resources: [huaweicloud_obs_bucket, huaweicloud_obs_bucket_acl]
#   fix: Set `acl = "private"` and remove `public_permission`. Serve public content through a CDN or signed URLs.
#   unsafe_mends: {acl: private}
#   related:
#     access_blocks: {types: [huaweicloud_obs_bucket_bpa], by: bucket, to: bucket, outside: ignore}
#   benchmarks: [Huawei Config obs-bucket-public-read-policy-check]
package rules.huaweicloud.obs.public_acl

import data.driftgate.huaweicloud.obs

deny contains finding if {
	some grant in obs.public_grants(input)
	not obs.blocks(input.related.access_blocks, "ignore_public_acls")
	finding := {
		"msg": sprintf("the bucket's ACL grants %s to everyone", [grant.permission]),
		"path": grant.path,
		"key": grant.permission,
	}
}
