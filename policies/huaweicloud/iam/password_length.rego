# METADATA
# title: Password policy allows short passwords
# description: Short passwords are guessed or cracked sooner.
# custom:
#   id: huaweicloud-iam-password-length
#   severity: medium
#   resources:
#     - huaweicloud_identity_password_policy
#     - huaweicloud_identityv5_password_policy
#     - huaweicloud_identitycenter_password_policy
#   fix: Set `minimum_password_length` to 12 or more.
#   benchmarks: [Huawei Config iam-password-policy]
package rules.huaweicloud.iam.password_length

deny contains finding if {
	object.get(input.values, "minimum_password_length", 8) < 12
	finding := {"msg": "passwords may be shorter than 12 characters", "path": ["minimum_password_length"]}
}
