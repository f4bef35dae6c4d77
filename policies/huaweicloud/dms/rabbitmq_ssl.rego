# METADATA
# title: RabbitMQ instance does not use SSL
# description: Credentials and data cross the network in clear text.
# custom:
#   id: huaweicloud-dms-rabbitmq-ssl
#   severity: medium
#   resources: [huaweicloud_dms_rabbitmq_instance]
#   fix: Set `ssl_enable = true`. An existing instance is replaced.
#   unsafe_mends: {ssl_enable: true}
package rules.huaweicloud.dms.rabbitmq_ssl

deny contains finding if {
	not input.values.ssl_enable
	finding := {"msg": "SSL is not turned on", "path": ["ssl_enable"]}
}
