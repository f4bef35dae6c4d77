# METADATA
# title: ECS server has a public address
# description: Only its security groups then stand between the server and the internet.
# custom:
#   id: huaweicloud-ecs-public-ip
#   severity: medium
#   resources:
#     - huaweicloud_compute_instance
#     - huaweicloud_compute_eip_associate
#     - huaweicloud_vpc_eip_associate
#     - huaweicloud_vpc_eipv3_associate
#   fix: >-
#     Remove `eip_type`, `eip_id` or the association. Use a load balancer for inbound traffic and a NAT gateway for
#     outbound.
#   related:
#     servers:
#       types: [huaweicloud_compute_instance]
#       to: [port_id, fixed_ip, public_ip, associate_instance_id]
#       outside: ignore
#     associations:
#       types: [huaweicloud_compute_eip_associate, huaweicloud_vpc_eip_associate, huaweicloud_vpc_eipv3_associate]
#       by: [instance_id, port_id, fixed_ip, public_ip, associate_instance_id]
#   benchmarks: [Huawei Config ecs-instance-no-public-ip]
package rules.huaweicloud.ecs.public_ip

import data.driftgate.stage
import data.driftgate.value

deny contains finding if {
	some name in ["eip_type", "eip_id"]
	value.is_set(input.values, name)
	finding := {"msg": "the server has an EIP", "path": [name]}
}

deny contains finding if {
	input.type == "huaweicloud_compute_eip_associate"
	finding := {"msg": "a public address is bound to a server", "path": ["instance_id"]}
}

deny contains finding if {
	input.type in {"huaweicloud_vpc_eip_associate", "huaweicloud_vpc_eipv3_associate"}
	value.has_member(input.related.servers)
	finding := {"msg": "an EIP is bound to a server"}
}

# An EIP bound by hand shows only in the computed address.
deny contains finding if {
	stage.is_deployed(input)
	input.type == "huaweicloud_compute_instance"
	value.is_set(input.values, "public_ip")
	value.is_unset(input.values, "eip_type")
	value.is_unset(input.values, "eip_id")
	count(input.related.associations) == 0
	finding := {"msg": "the server has an EIP", "path": ["public_ip"]}
}
