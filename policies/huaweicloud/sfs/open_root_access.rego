# METADATA
# title: File system lets any client write as root
# description: Root on any host that reaches the share can read, change or delete every file.
# custom:
#   id: huaweicloud-sfs-open-root-access
#   severity: medium
#   resources: [huaweicloud_sfs_turbo_perm_rule]
#   fix: Narrow `ip_cidr` to the clients' subnet, or set `user_type = "root_squash"`.
package rules.huaweicloud.sfs.open_root_access

import data.driftgate.network

deny contains finding if {
	input.values.user_type == "no_root_squash"
	input.values.rw_type == "rw"
	any_client
	finding := {"msg": "any client may write as root", "path": ["ip_cidr"]}
}

any_client if input.values.ip_cidr == "*"

any_client if network.is_world(input.values.ip_cidr)
