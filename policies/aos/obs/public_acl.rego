# METADATA
# title: AOS bucket can be read by everyone
# description: Anyone on the internet can list and download its objects without signing in.
# custom:
#   id: aos-obs-public-acl
#   severity: high
#   resources: [HuaweiCloud.OBS.Bucket]
#   fix: Set `acl` to `private`. Serve public content through a CDN or signed URLs.
package rules.aos.obs.public_acl

deny contains finding if {
	input.values.acl in ["public-read", "public-read-write"]
	finding := {"msg": "the bucket's ACL lets everyone read", "path": ["acl"]}
}
