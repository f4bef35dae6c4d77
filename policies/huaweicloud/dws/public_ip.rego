# METADATA
# title: DWS cluster has a public address
# description: Anyone on the internet whom the security group lets through can attack the warehouse.
# custom:
#   id: huaweicloud-dws-public-ip
#   severity: high
#   resources: [huaweicloud_dws_cluster, huaweicloud_dws_cluster_eip_associate]
#   fix: Remove the `public_ip` block or the EIP association, and reach the cluster from its VPC or over a VPN.
#   related:
#     associations: {types: [huaweicloud_dws_cluster_eip_associate], by: cluster_id}
package rules.huaweicloud.dws.public_ip

import data.driftgate.stage
import data.driftgate.value

deny contains finding if {
	input.type == "huaweicloud_dws_cluster_eip_associate"
	finding := {"msg": "an EIP is bound to the cluster"}
}

deny contains finding if {
	input.values.public_ip[0].public_bind_type in {"auto_assign", "bind_existing"}
	not mirrors_association
	finding := {"msg": "the cluster has an EIP", "path": ["public_ip", 0, "public_bind_type"]}
}

# A deployed cluster repeats the EIP of an association, which is reported itself.
mirrors_association if {
	stage.is_deployed(input)
	value.has_member(input.related.associations)
}
