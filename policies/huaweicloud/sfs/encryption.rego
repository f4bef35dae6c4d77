# METADATA
# title: File system is not encrypted
# description: Whoever gets hold of the storage or of a backup can read the files.
# custom:
#   id: huaweicloud-sfs-encryption
#   severity: medium
#   resources: [huaweicloud_sfs_turbo, huaweicloud_sfs_file_system]
#   fix: >-
#     Set `crypt_key_id` on SFS Turbo, or the three `#sfs_crypt_*` keys of `metadata` on a classic file system. An
#     existing one is replaced.
package rules.huaweicloud.sfs.encryption

import data.driftgate.value

# A file system restored from a backup takes after its source.
deny contains finding if {
	input.type == "huaweicloud_sfs_turbo"
	value.is_unset(input.values, "backup_id")
	not value.is_set(input.values, "crypt_key_id")
	finding := {"msg": "the file system is not encrypted", "path": ["crypt_key_id"]}
}

deny contains finding if {
	input.type == "huaweicloud_sfs_file_system"
	object.get(input.values, ["metadata", "#sfs_crypt_key_id"], "") == ""
	finding := {"msg": "the file system is not encrypted", "path": ["metadata"]}
}
