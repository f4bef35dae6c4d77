# METADATA
# title: Critical operations need no second check
# description: A stolen console session can delete resources and credentials unchallenged.
# custom:
#   id: huaweicloud-iam-operation-protection
#   severity: medium
#   resources: [huaweicloud_identity_protection_policy]
#   fix: Set `protection_enabled = true`.
#   unsafe_mends: {protection_enabled: true}
package rules.huaweicloud.iam.operation_protection

deny contains finding if {
	input.values.protection_enabled == false
	finding := {"msg": "operation protection is turned off", "path": ["protection_enabled"]}
}
