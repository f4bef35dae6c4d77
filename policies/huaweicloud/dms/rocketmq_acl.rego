# METADATA
# title: RocketMQ instance has no access control
# description: Any client that reaches the broker can publish and consume without credentials.
# custom:
#   id: huaweicloud-dms-rocketmq-acl
#   severity: medium
#   resources: [huaweicloud_dms_rocketmq_instance]
#   fix: Set `enable_acl = true`, and give each client a `huaweicloud_dms_rocketmq_user`.
#   unsafe_mends: {enable_acl: true}
package rules.huaweicloud.dms.rocketmq_acl

deny contains finding if {
	not input.values.enable_acl
	finding := {"msg": "access control is not turned on", "path": ["enable_acl"]}
}
