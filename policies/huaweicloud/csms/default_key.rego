# METADATA
# title: Secret is encrypted with the default key
# description: The default key is shared by all secrets, and cannot be rotated, disabled or granted on its own.
# custom:
#   id: huaweicloud-csms-default-key
#   severity: low
#   resources: [huaweicloud_csms_secret]
#   fix: Set `kms_key_id` to a key of your own.
#   stages: [template, plan]
package rules.huaweicloud.csms.default_key

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "kms_key_id")
	finding := {"msg": "the secret uses the default key", "path": ["kms_key_id"]}
}
