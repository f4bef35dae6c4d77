# METADATA
# title: Kafka brokers have public addresses
# description: They can be reached from the internet, as far as their security groups allow.
# custom:
#   id: aws-msk-public
#   severity: high
#   resources: [aws_msk_cluster]
#   fix: Set `type = "DISABLED"` in `public_access`.
#   unsafe_mends: {broker_node_group_info.connectivity_info.public_access.type: DISABLED}
#   aliases: [CKV_AWS_291]
package rules.aws.msk.public

import data.driftgate.setting

deny contains finding if {
	path := ["broker_node_group_info", 0, "connectivity_info", 0, "public_access", 0, "type"]
	finding := setting.none_of(path, "DISABLED", {"DISABLED"}, "the brokers have public addresses")
}
