# METADATA
# title: KMS key is not rotated every 90 days
# description: The longer one version is used, the more data depends on it.
# custom:
#   id: gcp-kms-rotation-off
#   severity: low
#   resources: [google_kms_crypto_key]
#   fix: Set `rotation_period = "7776000s"` or less.
#   mends: {rotation_period: 7776000s}
#   benchmarks: [CIS GCP 3.0 1.10, CIS GCP 4.0 1.10]
#   aliases: [CKV_GCP_43, GCP-0065 kms-rotate-kms-keys]
package rules.gcp.kms.rotation_off

import data.driftgate.value

ninety_days := 7776000

deny contains finding if {
	is_symmetric
	value.is_unset(input.values, "rotation_period")
	finding := {"msg": "the key is never rotated", "path": ["rotation_period"]}
}

deny contains finding if {
	is_symmetric
	value.is_set(input.values, "rotation_period")
	to_number(trim_suffix(input.values.rotation_period, "s")) > ninety_days
	finding := {"msg": "the rotation period is over 90 days", "path": ["rotation_period"]}
}

# Only these keys can be rotated on a schedule.
is_symmetric if object.get(input.values, "purpose", "ENCRYPT_DECRYPT") == "ENCRYPT_DECRYPT"
