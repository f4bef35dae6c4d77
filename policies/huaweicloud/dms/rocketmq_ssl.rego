# METADATA
# title: RocketMQ instance accepts unencrypted connections
# description: Credentials and data cross the network in clear text.
# custom:
#   id: huaweicloud-dms-rocketmq-ssl
#   severity: medium
#   resources: [huaweicloud_dms_rocketmq_instance]
#   fix: Set `tls_mode = "SSL"`.
#   unsafe_mends: {tls_mode: SSL, ssl_enable: true}
package rules.huaweicloud.dms.rocketmq_ssl

import data.driftgate.value

deny contains finding if {
	input.values.tls_mode in {"PLAINTEXT", "PERMISSIVE"}
	finding := {
		"msg": sprintf("%s mode accepts clients without TLS", [input.values.tls_mode]),
		"path": ["tls_mode"],
		"key": "tls",
	}
}

deny contains finding if {
	value.is_unset(input.values, "tls_mode")
	not input.values.ssl_enable
	finding := {"msg": "SSL is not turned on", "path": ["ssl_enable"], "key": "tls"}
}
