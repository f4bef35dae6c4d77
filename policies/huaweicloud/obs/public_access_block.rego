# METADATA
# title: OBS bucket does not block public access
# description: One mistaken ACL or policy is then enough to publish its contents.
# custom:
#   id: huaweicloud-obs-public-access-block
#   severity: low
#   resources: [huaweicloud_obs_bucket]
#   fix: >-
#     Add a `huaweicloud_obs_bucket_bpa` with `block_public_acls`, `ignore_public_acls`, `block_public_policy` and
#     `restrict_public_buckets` all true.
#   related:
#     access_blocks: {types: [huaweicloud_obs_bucket_bpa], by: bucket}
package rules.huaweicloud.obs.public_access_block

deny contains finding if {
	not fully_blocked
	finding := object.union({"msg": "no public access block has all four settings on"}, addition)
}

# A second block would overwrite the first.
addition := {} if {
	count(input.related.access_blocks) > 0
} else := {"fix": {"unsafe": true, "add": {
	"type": "huaweicloud_obs_bucket_bpa",
	"link": {"bucket": "bucket"},
	"set": {
		"block_public_acls": true,
		"block_public_policy": true,
		"ignore_public_acls": true,
		"restrict_public_buckets": true,
	},
}}}

fully_blocked if {
	some block in input.related.access_blocks
	block.values.block_public_acls
	block.values.ignore_public_acls
	block.values.block_public_policy
	block.values.restrict_public_buckets
}
