# METADATA
# title: CSS cluster does not use HTTPS
# description: Credentials and data cross the network in clear text.
# custom:
#   id: huaweicloud-css-https
#   severity: medium
#   resources: [huaweicloud_css_cluster]
#   fix: Set `https_enabled = true`, which needs `security_mode = true`.
package rules.huaweicloud.css.https

deny contains finding if {
	not input.values.https_enabled
	finding := {"msg": "HTTPS is not turned on", "path": ["https_enabled"]}
}
