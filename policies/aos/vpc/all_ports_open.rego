# METADATA
# title: AOS security group rule opens every port to the internet
# description: Whatever listens on the servers, now or later, can be reached by anyone.
# custom:
#   id: aos-vpc-all-ports-open
#   severity: critical
#   resources: [HuaweiCloud.VPC.SecurityGroupRule]
#   fix: Set `protocol`, `minPort` and `maxPort` to what is served, or narrow `remoteIpPrefix`.
package rules.aos.vpc.all_ports_open

import data.driftgate.aos.ingress

deny contains finding if {
	some protocol in ingress.wholly_open(input.values)
	finding := {
		"msg": sprintf("every %s port is open to the internet", [protocol]),
		"path": ["remoteIpPrefix"],
		"key": protocol,
	}
}
