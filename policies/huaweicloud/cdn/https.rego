# METADATA
# title: CDN domain does not serve HTTPS
# description: Content and cookies can be read or changed on their way to visitors.
# custom:
#   id: huaweicloud-cdn-https
#   severity: medium
#   resources: [huaweicloud_cdn_domain]
#   fix: In `configs.https_settings`, set `https_enabled = true` and name a certificate.
package rules.huaweicloud.cdn.https

deny contains finding if {
	not input.values.configs[0].https_settings[0].https_enabled
	finding := {"msg": "HTTPS is not turned on", "path": ["configs", 0, "https_settings", 0, "https_enabled"]}
}
