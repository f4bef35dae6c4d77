# METADATA
# title: OBS bucket takes writes from any web origin
# description: A page on any site can have its visitors' browsers send changes to the bucket.
# custom:
#   id: huaweicloud-obs-cors-any-origin
#   severity: medium
#   resources: [huaweicloud_obs_bucket]
#   fix: List your own sites in `allowed_origins`, or leave only GET and HEAD in `allowed_methods`.
package rules.huaweicloud.obs.cors_any_origin

deny contains finding if {
	some index, rule in input.values.cors_rule
	some method in rule.allowed_methods
	method in {"PUT", "POST", "DELETE"}
	some position, origin in rule.allowed_origins
	origin == "*"
	finding := {
		"msg": sprintf("any origin may send %s", [method]),
		"path": ["cors_rule", index, "allowed_origins", position],
		"key": method,
	}
}
