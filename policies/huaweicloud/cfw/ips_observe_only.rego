# METADATA
# title: Cloud Firewall only observes intrusions
# description: Attacks that are detected still reach their target.
# custom:
#   id: huaweicloud-cfw-ips-observe-only
#   severity: low
#   resources: [huaweicloud_cfw_firewall]
#   fix: Set `ips_protection_mode` to 1 (strict), 2 (medium) or 3 (loose).
package rules.huaweicloud.cfw.ips_observe_only

deny contains finding if {
	object.get(input.values, "ips_protection_mode", 0) == 0
	finding := {"msg": "intrusions are logged and let through", "path": ["ips_protection_mode"]}
}
