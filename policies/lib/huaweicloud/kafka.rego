# The ports of a DMS Kafka instance.
package driftgate.huaweicloud.kafka

unencrypted_ports := [
	"private_plain_enable", "private_sasl_plaintext_enable",
	"public_plain_enable", "public_sasl_plaintext_enable",
]

# `port_protocol` overrides `ssl_enable` and the related flags, unless it opens nothing: a state holds the block in any case.
no_port_chosen(instance) if {
	every port in array.concat(unencrypted_ports, ["private_sasl_ssl_enable", "public_sasl_ssl_enable"]) {
		object.get(instance, ["port_protocol", 0, port], false) == false
	}
}
