# METADATA
# title: WAF policy only logs attacks
# description: Attacks that are detected still reach the site.
# custom:
#   id: huaweicloud-waf-log-only
#   severity: medium
#   resources: [huaweicloud_waf_policy]
#   fix: Set `protection_mode = "block"`.
#   unsafe_mends: {protection_mode: block}
package rules.huaweicloud.waf.log_only

deny contains finding if {
	object.get(input.values, "protection_mode", "log") != "block"
	finding := {"msg": "attacks are logged and let through", "path": ["protection_mode"]}
}
