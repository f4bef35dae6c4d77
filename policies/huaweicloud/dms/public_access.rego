# METADATA
# title: Message broker has a public address
# description: The broker can be attacked from the internet, with only its security group and credentials in the way.
# custom:
#   id: huaweicloud-dms-public-access
#   severity: medium
#   resources: [huaweicloud_dms_kafka_instance, huaweicloud_dms_rabbitmq_instance, huaweicloud_dms_rocketmq_instance]
#   fix: Remove `public_ip_ids` (Kafka), `public_ip_id` (RabbitMQ) or `enable_publicip` (RocketMQ).
package rules.huaweicloud.dms.public_access

import data.driftgate.value

deny contains finding if {
	some name in ["public_ip_ids", "public_ip_id"]
	value.is_set(input.values, name)
	finding := {"msg": "an EIP is bound to the broker", "path": [name]}
}

deny contains finding if {
	input.values.enable_publicip
	finding := {"msg": "public access is turned on", "path": ["enable_publicip"]}
}
