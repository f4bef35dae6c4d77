# METADATA
# title: Message broker is not encrypted at rest
# description: Whoever gets hold of the disks can read the messages on them.
# custom:
#   id: huaweicloud-dms-disk-encryption
#   severity: low
#   resources: [huaweicloud_dms_kafka_instance, huaweicloud_dms_rabbitmq_instance]
#   fix: Set `disk_encrypted_enable = true` and `disk_encrypted_key`. An existing instance is replaced.
package rules.huaweicloud.dms.disk_encryption

deny contains finding if {
	not input.values.disk_encrypted_enable
	finding := {"msg": "the disks are not encrypted", "path": ["disk_encrypted_enable"]}
}
