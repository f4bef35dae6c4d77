# METADATA
# title: KMS grant lets another account pass the key on
# description: That account can give anyone the use of the key, without asking its owner.
# custom:
#   id: huaweicloud-kms-grant-delegation
#   severity: medium
#   resources: [huaweicloud_kms_grant]
#   fix: Remove `create-grant` from `operations`.
package rules.huaweicloud.kms.grant_delegation

deny contains finding if {
	some i, operation in input.values.operations
	operation == "create-grant"
	input.values.type == "domain"
	finding := {"msg": "a whole account may create further grants", "path": ["operations", i]}
}
