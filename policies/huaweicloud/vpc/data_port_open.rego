# METADATA
# title: Security group opens a data service to the internet
# description: Databases, caches and cluster APIs often have weak authentication or none.
# custom:
#   id: huaweicloud-vpc-data-port-open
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
package rules.huaweicloud.vpc.data_port_open

import data.driftgate.huaweicloud.secgroup
import data.driftgate.network

deny := secgroup.port_findings({"tcp": network.data_ports, "udp": {11211}})
