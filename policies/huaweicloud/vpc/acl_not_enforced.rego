# METADATA
# title: Network ACL filters nothing
# description: Its rules look like protection, but no traffic passes through them.
# custom:
#   id: huaweicloud-vpc-acl-not-enforced
#   severity: low
#   resources: [huaweicloud_vpc_network_acl]
#   fix: Add an `associated_subnets` block and remove `enabled = false`, or delete the ACL.
#   benchmarks: [Huawei Config vpc-acl-unused-check]
package rules.huaweicloud.vpc.acl_not_enforced

import data.driftgate.value

deny contains finding if {
	input.values.enabled == false
	finding := {"msg": "the ACL is switched off", "path": ["enabled"]}
}

deny contains finding if {
	value.is_unset(input.values, "associated_subnets")
	finding := {"msg": "the ACL is on no subnet", "path": ["associated_subnets"]}
}
