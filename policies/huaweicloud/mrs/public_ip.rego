# METADATA
# title: MRS cluster has a public address
# description: The cluster's manager can be attacked from the internet.
# custom:
#   id: huaweicloud-mrs-public-ip
#   severity: medium
#   resources: [huaweicloud_mapreduce_cluster]
#   fix: >-
#     Remove `eip_id` and `public_ip`, and reach the manager over a VPN or a bastion. An existing cluster is replaced.
package rules.huaweicloud.mrs.public_ip

import data.driftgate.value

deny contains finding if {
	some name in ["eip_id", "public_ip"]
	value.is_set(input.values, name)
	finding := {"msg": "an EIP is bound to the cluster", "path": [name], "key": "eip"}
}
