# METADATA
# title: Kafka instance accepts unencrypted connections
# description: Messages cross the network in clear text, and a plain port asks for no credentials.
# custom:
#   id: huaweicloud-dms-kafka-plaintext
#   severity: medium
#   resources: [huaweicloud_dms_kafka_instance]
#   fix: In `port_protocol`, turn on only `private_sasl_ssl_enable` and, if needed, `public_sasl_ssl_enable`.
package rules.huaweicloud.dms.kafka_plaintext

import data.driftgate.huaweicloud.kafka

deny contains finding if {
	some port in kafka.unencrypted_ports
	input.values.port_protocol[0][port]
	finding := {"msg": sprintf("%s opens a port without TLS", [port]), "path": ["port_protocol", 0, port]}
}

deny contains finding if {
	kafka.no_port_chosen(input.values)
	not input.values.ssl_enable
	finding := {"msg": "SASL_SSL is not turned on", "path": ["ssl_enable"]}
}

deny contains finding if {
	kafka.no_port_chosen(input.values)
	input.values.security_protocol == "SASL_PLAINTEXT"
	finding := {"msg": "SASL runs without TLS", "path": ["security_protocol"]}
}

deny contains finding if {
	kafka.no_port_chosen(input.values)
	input.values.vpc_client_plain
	finding := {"msg": "clients in the VPC may connect without TLS", "path": ["vpc_client_plain"]}
}
