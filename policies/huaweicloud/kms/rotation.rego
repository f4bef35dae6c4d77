# METADATA
# title: KMS key is not rotated
# description: All data ever encrypted depends on one piece of key material.
# custom:
#   id: huaweicloud-kms-rotation
#   severity: medium
#   resources: [huaweicloud_kms_key]
#   fix: Set `rotation_enabled = true`.
#   mends: {rotation_enabled: true}
package rules.huaweicloud.kms.rotation

import data.driftgate.value

deny contains finding if {
	not input.values.rotation_enabled
	can_rotate
	finding := {"msg": "automatic rotation is off", "path": ["rotation_enabled"]}
}

# Only symmetric keys that KMS generates in its default keystore.
can_rotate if {
	object.get(input.values, "key_algorithm", "") in {"", "AES_256", "SM4"}
	object.get(input.values, "origin", "kms") != "external"
	in_default_keystore
}

in_default_keystore if value.is_unset(input.values, "keystore_id")

in_default_keystore if value.spelt(input.values.keystore_id) == "0"
