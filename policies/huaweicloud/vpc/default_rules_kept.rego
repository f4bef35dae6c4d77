# METADATA
# title: Security group keeps its default rules
# description: The service adds rules that no template shows, unrestricted egress among them.
# custom:
#   id: huaweicloud-vpc-default-rules-kept
#   severity: low
#   resources: [huaweicloud_networking_secgroup]
#   fix: Set `delete_default_rules = true` and write out the rules you need. An existing group is replaced.
package rules.huaweicloud.vpc.default_rules_kept

deny contains finding if {
	not input.values.delete_default_rules
	finding := {"msg": "the service's default rules are kept", "path": ["delete_default_rules"]}
}
