# METADATA
# title: Security group opens remote administration to the internet
# description: SSH, RDP and similar services are probed for weak passwords and flaws as soon as they appear.
# custom:
#   id: huaweicloud-vpc-admin-port-open
#   severity: high
#   resources: [huaweicloud_networking_secgroup_rule, huaweicloud_networking_secgroup]
#   fix: Set `remote_ip_prefix` to the networks that need it, or name a security group in `remote_group_id`.
#   related:
#     address_groups:
#       types: [huaweicloud_vpc_address_group]
#       to: [remote_address_group_id, rules.remote_address_group_id]
#     group_rules:
#       types: [huaweicloud_networking_secgroup_rule]
#       by: security_group_id
#       to: security_group_id
#       outside: ignore
#   benchmarks: [Huawei Config vpc-sg-restricted-ssh]
package rules.huaweicloud.vpc.admin_port_open

import data.driftgate.huaweicloud.secgroup
import data.driftgate.network

deny := secgroup.port_findings({"tcp": network.admin_ports, "udp": {3389}})
