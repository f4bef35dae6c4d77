# METADATA
# title: Kafka instance accepts anonymous clients from the internet
# description: Anyone who reaches the brokers can read and write every topic.
# custom:
#   id: huaweicloud-dms-kafka-public-unauthenticated
#   severity: high
#   resources: [huaweicloud_dms_kafka_instance]
#   fix: Remove `public_ip_ids`, or in `port_protocol` turn `public_plain_enable` off and `public_sasl_ssl_enable` on.
package rules.huaweicloud.dms.kafka_public_unauthenticated

import data.driftgate.huaweicloud.kafka

deny contains finding if {
	addresses := input.values.public_ip_ids
	input.values.port_protocol[0].public_plain_enable
	count(addresses) > 0
	finding := {
		"msg": "the public plaintext port asks for no credentials",
		"path": ["port_protocol", 0, "public_plain_enable"],
		"key": "public",
	}
}

deny contains finding if {
	addresses := input.values.public_ip_ids
	kafka.no_port_chosen(input.values)
	not input.values.ssl_enable
	count(addresses) > 0
	finding := {"msg": "the brokers have public addresses and SASL is off", "path": ["ssl_enable"], "key": "public"}
}
