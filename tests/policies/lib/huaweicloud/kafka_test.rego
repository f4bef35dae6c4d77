package driftgate.huaweicloud.kafka_test

import data.driftgate.huaweicloud.kafka

test_no_port_is_chosen_without_an_open_one if {
	every instance in [{}, {"port_protocol": []}, {"port_protocol": [{"private_plain_enable": false}]}] {
		kafka.no_port_chosen(instance)
	}
}

test_any_open_port_is_a_choice if {
	every port in ["private_plain_enable", "public_sasl_ssl_enable"] {
		not kafka.no_port_chosen({"port_protocol": [{port: true}]})
	}
}
