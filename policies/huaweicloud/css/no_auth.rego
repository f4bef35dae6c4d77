# METADATA
# title: CSS cluster needs no authentication
# description: Anything that reaches the cluster can read or delete every index.
# custom:
#   id: huaweicloud-css-no-auth
#   severity: medium
#   resources: [huaweicloud_css_cluster]
#   fix: Set `security_mode = true` and a `password`. The cluster restarts.
package rules.huaweicloud.css.no_auth

deny contains finding if {
	not input.values.security_mode
	finding := {"msg": "security mode is off, so clients are not authenticated", "path": ["security_mode"]}
}
