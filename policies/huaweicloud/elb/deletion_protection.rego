# METADATA
# title: Load balancer can be deleted by mistake
# description: One call takes down everything behind it.
# custom:
#   id: huaweicloud-elb-deletion-protection
#   severity: low
#   resources: [huaweicloud_elb_loadbalancer]
#   fix: Set `deletion_protection_enable = true`.
#   mends: {deletion_protection_enable: true}
package rules.huaweicloud.elb.deletion_protection

deny contains finding if {
	not input.values.deletion_protection_enable
	finding := {"msg": "deletion protection is off", "path": ["deletion_protection_enable"]}
}
