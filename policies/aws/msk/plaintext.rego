# METADATA
# title: Kafka cluster allows traffic without TLS
# description: Records can be read or altered on the network.
# custom:
#   id: aws-msk-plaintext
#   severity: medium
#   resources: [aws_msk_cluster]
#   fix: Set `client_broker = "TLS"` and `in_cluster = true` in `encryption_in_transit`.
#   unsafe_mends:
#     encryption_info.encryption_in_transit.client_broker: TLS
#     encryption_info.encryption_in_transit.in_cluster: true
#   benchmarks: [FSBP MSK.1]
#   aliases: [CKV_AWS_81, AWS-0073 msk-enable-in-transit-encryption]
package rules.aws.msk.plaintext

at := ["encryption_info", 0, "encryption_in_transit", 0]

transit := object.get(input.values, at, {})

deny contains finding if {
	transit.client_broker in {"PLAINTEXT", "TLS_PLAINTEXT"}
	finding := {"msg": "clients may connect without TLS", "path": array.concat(at, ["client_broker"])}
}

deny contains finding if {
	transit.in_cluster == false
	finding := {"msg": "brokers talk without TLS", "path": array.concat(at, ["in_cluster"])}
}
