# METADATA
# title: CTS traces go to a public bucket
# description: Anyone on the internet may read or tamper with the record of the account's users, addresses and actions.
# custom:
#   id: huaweicloud-cts-bucket-public
#   severity: critical
#   resources: [huaweicloud_cts_tracker, huaweicloud_cts_data_tracker]
#   fix: Make the bucket private, or name a private one in `bucket_name`.
#   related:
#     buckets: {types: [huaweicloud_obs_bucket], to: bucket_name, outside: ignore}
#     grants:
#       types: [huaweicloud_obs_bucket_acl, huaweicloud_obs_bucket_policy]
#       by: bucket
#       to: bucket_name
#       outside: ignore
#     access_blocks: {types: [huaweicloud_obs_bucket_bpa], by: bucket, to: bucket_name, outside: ignore}
package rules.huaweicloud.cts.bucket_public

import data.driftgate.huaweicloud.obs

deny contains finding if {
	some resource in array.concat(input.related.buckets, input.related.grants)
	is_public(resource)
	finding := {"msg": sprintf("%s makes the trace bucket public", [resource.address]), "path": ["bucket_name"]}
}

is_public(resource) if {
	count(obs.public_grants(resource)) > 0
	not obs.blocks(input.related.access_blocks, "ignore_public_acls")
}

is_public(resource) if {
	not obs.repeats_policy(resource, policies)
	count(obs.public_statements(resource)) > 0
	not obs.blocks(input.related.access_blocks, "restrict_public_buckets")
}

policies := [grant | some grant in input.related.grants; grant.type == "huaweicloud_obs_bucket_policy"]
