# METADATA
# title: CCE node has a public address
# description: The kubelet and every node port are one security group rule away from the internet.
# custom:
#   id: huaweicloud-cce-node-public-ip
#   severity: medium
#   resources: [huaweicloud_cce_node]
#   fix: Remove `eip_id` and `iptype`. Use a NAT gateway for outbound traffic and a load balancer for inbound.
package rules.huaweicloud.cce.node_public_ip

import data.driftgate.stage
import data.driftgate.value

arguments := ["eip_id", "eip_ids", "iptype"]

deny contains finding if {
	some name in arguments
	value.is_set(input.values, name)
	finding := {"msg": "the node has an EIP", "path": [name], "key": "eip"}
}

# An EIP that was bound by other means shows only in the computed address.
deny contains finding if {
	stage.is_deployed(input)
	value.is_set(input.values, "public_ip")
	every name in arguments { not value.is_set(input.values, name) }
	finding := {"msg": "the node has an EIP", "path": ["public_ip"], "key": "eip"}
}
