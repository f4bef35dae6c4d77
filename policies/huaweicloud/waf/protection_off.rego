# METADATA
# title: WAF does not protect the domain
# description: Requests reach the site without being inspected.
# custom:
#   id: huaweicloud-waf-protection-off
#   severity: medium
#   resources: [huaweicloud_waf_domain, huaweicloud_waf_dedicated_domain]
#   fix: Set `protect_status = 1`. Left out, it suspends protection.
#   unsafe_mends: {protect_status: 1}
package rules.huaweicloud.waf.protection_off

deny contains finding if {
	object.get(input.values, "protect_status", 0) != 1
	finding := {"msg": "protection is suspended or bypassed", "path": ["protect_status"]}
}
