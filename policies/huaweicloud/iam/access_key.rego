# METADATA
# title: Permanent access key is created by Terraform
# description: The key never expires, and its secret lands in the state or in a file in the working directory.
# custom:
#   id: huaweicloud-iam-access-key
#   severity: medium
#   resources: [huaweicloud_identity_access_key, huaweicloud_identityv5_access_key]
#   fix: Use an agency and temporary credentials. Set `status = "inactive"` until the key can be removed.
package rules.huaweicloud.iam.access_key

deny contains finding if {
	object.get(input.values, "status", "active") != "inactive"
	finding := {"msg": "a permanent access key is active", "path": ["status"]}
}
