# METADATA
# title: KMS key is not rotated
# description: One version of the key then protects all data, for ever.
# custom:
#   id: aws-kms-rotation-off
#   severity: low
#   resources: [aws_kms_key]
#   fix: Set `enable_key_rotation = true`.
#   mends: {enable_key_rotation: true}
#   benchmarks: [FSBP KMS.4, CIS AWS 5.0 3.6, CIS AWS 6.0 4.6]
#   aliases: [CKV_AWS_7, AWS-0065 kms-auto-rotate-keys]
package rules.aws.kms.rotation_off

import data.driftgate.value

# AWS rotates only symmetric encryption keys that it stores itself.
deny contains finding if {
	not input.values.enable_key_rotation
	value.or_default(input.values, "customer_master_key_spec", "SYMMETRIC_DEFAULT") == "SYMMETRIC_DEFAULT"
	not value.is_set(input.values, "custom_key_store_id")
	finding := {"msg": "rotation is off", "path": ["enable_key_rotation"]}
}
