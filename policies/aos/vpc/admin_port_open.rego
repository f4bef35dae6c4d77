# METADATA
# title: AOS security group rule opens remote administration to the internet
# description: SSH, RDP and similar services are probed for weak passwords and flaws as soon as they appear.
# custom:
#   id: aos-vpc-admin-port-open
#   severity: high
#   resources: [HuaweiCloud.VPC.SecurityGroupRule]
#   fix: Set `remoteIpPrefix` to the networks that need it, or name a security group in `remoteSecurityGroupId`.
package rules.aos.vpc.admin_port_open

import data.driftgate.aos.ingress
import data.driftgate.network

deny := ingress.port_findings(input.values, {"tcp": network.admin_ports, "udp": {3389}})
