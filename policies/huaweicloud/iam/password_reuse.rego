# METADATA
# title: Password policy allows recent passwords again
# description: A user can go straight back to a password that has leaked.
# custom:
#   id: huaweicloud-iam-password-reuse
#   severity: low
#   resources: [huaweicloud_identity_password_policy, huaweicloud_identityv5_password_policy]
#   fix: Set `number_of_recent_passwords_disallowed`, or `password_reuse_prevention` on the v5 type, to 3 or more.
package rules.huaweicloud.iam.password_reuse

arguments := {
	"huaweicloud_identity_password_policy": "number_of_recent_passwords_disallowed",
	"huaweicloud_identityv5_password_policy": "password_reuse_prevention",
}

deny contains finding if {
	name := arguments[input.type]
	object.get(input.values, name, 1) < 3
	finding := {"msg": "fewer than 3 recent passwords are refused", "path": [name]}
}
