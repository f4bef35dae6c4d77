# METADATA
# title: AOS security group rule opens a data service to the internet
# description: Databases, caches and queues are not built to face the internet, and some ask for no password.
# custom:
#   id: aos-vpc-data-port-open
#   severity: high
#   resources: [HuaweiCloud.VPC.SecurityGroupRule]
#   fix: Set `remoteIpPrefix` to the networks that need it, or name a security group in `remoteSecurityGroupId`.
package rules.aos.vpc.data_port_open

import data.driftgate.aos.ingress
import data.driftgate.network

deny := ingress.port_findings(input.values, {"tcp": network.data_ports})
