# METADATA
# title: Security group opens a local-network protocol to the internet
# description: FTP, SMB, NFS, LDAP and SNMP were made for trusted networks and leak data outside them.
# custom:
#   id: huaweicloud-vpc-legacy-port-open
#   severity: medium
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
package rules.huaweicloud.vpc.legacy_port_open

import data.driftgate.huaweicloud.secgroup

deny := secgroup.port_findings({
	"tcp": {20, 21, 111, 135, 139, 389, 445, 2049},
	"udp": {69, 111, 137, 138, 161, 2049},
})
