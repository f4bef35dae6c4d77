# METADATA
# title: WAF policy has basic web protection off
# description: SQL injection, cross-site scripting and other common attacks go undetected.
# custom:
#   id: huaweicloud-waf-basic-protection-off
#   severity: medium
#   resources: [huaweicloud_waf_policy]
#   fix: Add an `options` block with `basic_web_protection = true` and `general_check = true`.
package rules.huaweicloud.waf.basic_protection_off

deny contains finding if {
	not input.values.options[0].basic_web_protection
	finding := {"msg": "basic web protection is off", "path": ["options", 0, "basic_web_protection"]}
}
