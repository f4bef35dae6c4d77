# METADATA
# title: CCE node has an unencrypted data disk
# description: Images, logs and the files of containers can be read from the disk or a copy of it.
# custom:
#   id: huaweicloud-cce-node-disk-encryption
#   severity: low
#   resources: [huaweicloud_cce_node, huaweicloud_cce_node_pool]
#   fix: Set `kms_key_id` in every `data_volumes` block. It applies to new nodes.
package rules.huaweicloud.cce.node_disk_encryption

import data.driftgate.value

deny contains finding if {
	some i, volume in input.values.data_volumes
	not value.is_set(volume, "kms_key_id")
	finding := {"msg": "a data disk is not encrypted", "path": ["data_volumes", i, "kms_key_id"]}
}
