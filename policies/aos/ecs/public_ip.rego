# METADATA
# title: AOS server has a public address
# description: Only its security group then stands between the server and the internet.
# custom:
#   id: aos-ecs-public-ip
#   severity: medium
#   resources: [HuaweiCloud.ECS.CloudServer]
#   fix: Remove `publicIP`, and reach the server through a load balancer or a bastion.
package rules.aos.ecs.public_ip

import data.driftgate.value

deny contains finding if {
	value.is_set(input.values, "publicIP")
	finding := {"msg": "the server gets an elastic IP", "path": ["publicIP"]}
}
