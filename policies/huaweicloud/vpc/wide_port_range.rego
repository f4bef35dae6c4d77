# METADATA
# title: Security group opens a wide port range to the internet
# description: Any service that later listens inside the range is exposed without a review.
# custom:
#   id: huaweicloud-vpc-wide-port-range
#   severity: medium
#   resources: [huaweicloud_networking_secgroup_rule, huaweicloud_networking_secgroup]
#   fix: List only the ports that are served in `ports`, or narrow `remote_ip_prefix`.
#   related:
#     address_groups:
#       types: [huaweicloud_vpc_address_group]
#       to: [remote_address_group_id, rules.remote_address_group_id]
#     group_rules:
#       types: [huaweicloud_networking_secgroup_rule]
#       by: security_group_id
#       to: security_group_id
#       outside: ignore
#   benchmarks: [Huawei Config vpc-sg-by-white-list-ports-check]
package rules.huaweicloud.vpc.wide_port_range

import data.driftgate.huaweicloud.secgroup

deny contains finding if {
	some entry in secgroup.allowing("ingress")
	some protocol, total in secgroup.open_counts(entry.rule, 101)
	count(secgroup.wholly_open(entry.rule)) == 0
	path := secgroup.world_path(entry)
	finding := {
		"msg": sprintf("%d %s ports are open to the internet", [total, protocol]),
		"path": path,
		"key": protocol,
	}
}
