# METADATA
# title: Network ACL admits SSH or RDP from the internet
# description: The subnet then has nothing to fall back on when a security group is opened by mistake.
# custom:
#   id: aws-ec2-nacl-admin-port-open
#   severity: low
#   resources: [aws_network_acl, aws_default_network_acl, aws_network_acl_rule]
#   fix: Narrow `cidr_block`, or deny ports 22 and 3389 in an entry with a lower number.
#   related:
#     rules: {types: [aws_network_acl_rule], by: network_acl_id, to: network_acl_id}
#   benchmarks: [FSBP EC2.21, CIS AWS 5.0 5.2]
#   aliases: [CKV_AWS_231, CKV_AWS_232, AWS-0105 ec2-no-public-ingress-acl, aws-vpc-no-public-ingress-acl]
package rules.aws.ec2.nacl_admin_port_open

import data.driftgate.aws.nacl
import data.driftgate.network

deny contains finding if {
	some port in network.ssh_and_rdp
	some entry in nacl.world_entries(input, port)
	entry.action == "allow"
	not is_overruled(entry, port)
	not is_mirrored(entry, port)
	finding := {
		"msg": sprintf("port %d is allowed from anywhere", [port]),
		"path": entry.path,
		"key": sprintf("tcp/%d", [port]),
	}
}

is_overruled(entry, port) if {
	some holder in array.concat([input], input.related.rules)
	some earlier in nacl.world_entries(holder, port)
	earlier.action == "deny"
	earlier.family == entry.family
	earlier.number < entry.number
}

is_mirrored(entry, port) if {
	input.stage != "template"
	input.type != "aws_network_acl_rule"
	some separate in input.related.rules
	some twin in nacl.world_entries(separate, port)
	twin.number == entry.number
}
