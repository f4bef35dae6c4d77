# METADATA
# title: Console user has no second factor
# description: A guessed or stolen password is enough to log in.
# custom:
#   id: huaweicloud-iam-user-mfa
#   severity: medium
#   resources: [huaweicloud_identity_user]
#   fix: Set `login_protect_verification_method = "vmfa"`, or `access_type = "programmatic"` if no person logs in.
#   benchmarks: [Huawei Config mfa-enabled-for-iam-console-access]
package rules.huaweicloud.iam.user_mfa

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "login_protect_verification_method")
	object.get(input.values, "enabled", true)
	object.get(input.values, "access_type", "default") != "programmatic"
	finding := {"msg": "login protection is off", "path": ["login_protect_verification_method"]}
}
