# METADATA
# title: AOS bucket can be written by everyone
# description: Anyone on the internet can replace or delete its objects, and store their own at your cost.
# custom:
#   id: aos-obs-public-write
#   severity: critical
#   resources: [HuaweiCloud.OBS.Bucket]
#   fix: Set `acl` to `private`. Take uploads through signed URLs.
package rules.aos.obs.public_write

deny contains finding if {
	input.values.acl == "public-read-write"
	finding := {"msg": "the bucket's ACL lets everyone write", "path": ["acl"]}
}
