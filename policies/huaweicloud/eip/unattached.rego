# METADATA
# title: EIP is not used
# description: An idle address is still billed, and may be bound to something later without a review.
# custom:
#   id: huaweicloud-eip-unattached
#   severity: low
#   resources: [huaweicloud_vpc_eip]
#   fix: Bind the EIP to a resource, or remove it.
#   related:
#     users: {types: ["*", "output.*"], by: "*"}
#   benchmarks: [Huawei Config eip-unbound-check]
package rules.huaweicloud.eip.unattached

import data.driftgate.stage
import data.driftgate.value

deny contains finding if {
	value.is_unset(value.block(input.values, "publicip"), "port_id")
	not is_used
	finding := {"msg": "nothing refers to the EIP"}
}

is_used if {
	stage.is_deployed(input)
	value.is_set(input.values, "associate_id")
}

is_used if {
	some user in input.related.users
	user.address != input.address
}
