# METADATA
# title: RDS instance has a public address
# description: Only its security group and passwords then stand between the data and the internet.
# custom:
#   id: huaweicloud-rds-public-ip
#   severity: high
#   resources:
#     - huaweicloud_rds_instance_eip_associate
#     - huaweicloud_vpc_eip_associate
#     - huaweicloud_vpc_eipv3_associate
#     - huaweicloud_rds_instance
#   fix: Remove the association, and connect from inside the VPC or over a VPN.
#   related:
#     databases:
#       types: [huaweicloud_rds_instance, huaweicloud_rds_read_replica_instance]
#       to: fixed_ip
#       outside: ignore
#     ports: {types: [data.huaweicloud_networking_port], to: [port_id, associate_instance_id], outside: ignore}
#     port_databases:
#       types: [huaweicloud_rds_instance, huaweicloud_rds_read_replica_instance]
#       to: fixed_ip
#       via: ports
#       outside: ignore
#     associations: {types: [huaweicloud_rds_instance_eip_associate, huaweicloud_vpc_eip_associate]}
#   benchmarks: [Huawei Config rds-instance-no-public-ip]
package rules.huaweicloud.rds.public_ip

import data.driftgate.stage
import data.driftgate.value

deny contains finding if {
	input.type == "huaweicloud_rds_instance_eip_associate"
	finding := {"msg": "an EIP is bound to a database", "path": ["instance_id"]}
}

deny contains finding if {
	input.type in {"huaweicloud_vpc_eip_associate", "huaweicloud_vpc_eipv3_associate"}
	binds_database
	finding := {"msg": "an EIP is bound to a database"}
}

# An EIP bound by hand shows only in the computed addresses.
deny contains finding if {
	stage.is_deployed(input)
	some index, address in input.values.public_ips
	address != ""
	not is_managed(address)
	finding := {"msg": "the database has an EIP", "path": ["public_ips", index]}
}

binds_database if value.has_member(input.related.databases)

binds_database if {
	some port in input.related.ports
	value.has_member(port.related.port_databases)
}

is_managed(address) if input.related.associations[_].values.public_ip == address
