# METADATA
# title: Auto Scaling gives every server a public address
# description: Each new server can be reached from the internet, around the load balancer.
# custom:
#   id: huaweicloud-as-public-ip
#   severity: medium
#   resources: [huaweicloud_as_configuration]
#   fix: Remove the `public_ip` block and use a NAT gateway for outbound traffic.
package rules.huaweicloud.as.public_ip

deny contains finding if {
	count(input.values.instance_config[0].public_ip) > 0
	finding := {"msg": "every scaled server gets an EIP", "path": ["instance_config", 0, "public_ip"]}
}
