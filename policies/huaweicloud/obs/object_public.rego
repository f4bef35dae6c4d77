# METADATA
# title: OBS object is public
# description: Anyone who learns its address can fetch it, however private the bucket is.
# custom:
#   id: huaweicloud-obs-object-public
#   severity: medium
#   resources: [huaweicloud_obs_bucket_object, huaweicloud_obs_bucket_object_acl]
#   fix: Set `acl = "private"` and remove `public_permission`.
#   unsafe_mends: {acl: private}
#   related:
#     access_blocks: {types: [huaweicloud_obs_bucket_bpa], by: bucket, to: bucket, outside: ignore}
package rules.huaweicloud.obs.object_public

import data.driftgate.huaweicloud.obs

deny contains finding if {
	some grant in obs.public_grants(input)
	not obs.blocks(input.related.access_blocks, "ignore_public_acls")
	finding := {
		"msg": sprintf("the object's ACL grants %s to everyone", [grant.permission]),
		"path": grant.path,
		"key": grant.permission,
	}
}
