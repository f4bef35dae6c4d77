# METADATA
# title: DNAT rule forwards every port
# description: The server behind it is as exposed as if it had a public address.
# custom:
#   id: huaweicloud-nat-all-ports-forwarded
#   severity: medium
#   resources: [huaweicloud_nat_dnat_rule]
#   fix: Set `protocol` to tcp or udp, and `internal_service_port` to the port that is served.
package rules.huaweicloud.nat.all_ports_forwarded

deny contains finding if {
	lower(input.values.protocol) == "any"
	finding := {"msg": "all traffic is forwarded", "path": ["protocol"]}
}

deny contains finding if {
	input.values.internal_service_port_range == "1-65535"
	finding := {"msg": "every port is forwarded", "path": ["internal_service_port_range"]}
}
