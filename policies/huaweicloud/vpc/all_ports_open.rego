# METADATA
# title: Security group opens every port to the internet
# description: Whatever listens on the servers, now or later, can be reached by anyone.
# custom:
#   id: huaweicloud-vpc-all-ports-open
#   severity: critical
#   resources: [huaweicloud_networking_secgroup_rule, huaweicloud_networking_secgroup]
#   fix: Set `protocol` and `ports` to what is served, or narrow `remote_ip_prefix`.
#   related:
#     address_groups:
#       types: [huaweicloud_vpc_address_group]
#       to: [remote_address_group_id, rules.remote_address_group_id]
#     group_rules:
#       types: [huaweicloud_networking_secgroup_rule]
#       by: security_group_id
#       to: security_group_id
#       outside: ignore
#   benchmarks: [Huawei Config vpc-sg-ports-check]
package rules.huaweicloud.vpc.all_ports_open

import data.driftgate.huaweicloud.secgroup
import data.driftgate.network

deny contains finding if {
	some entry in secgroup.allowing("ingress")
	some protocol in secgroup.wholly_open(entry.rule)
	path := secgroup.world_path(entry)
	finding := network.open_protocol(protocol, path)
}
