# METADATA
# title: Server is entered with a password
# description: A password can be guessed or reused, and it is kept in the state.
# custom:
#   id: huaweicloud-ecs-password-login
#   severity: low
#   resources: [huaweicloud_compute_instance, huaweicloud_bms_instance]
#   fix: Set `key_pair` and remove `admin_pass`.
#   benchmarks: [Huawei Config ecs-instance-key-pair-login]
package rules.huaweicloud.ecs.password_login

import data.driftgate.value

deny contains finding if {
	value.is_unset(input.values, "key_pair")
	value.is_set(input.values, "admin_pass")
	finding := {"msg": "the server has a password and no key pair", "path": ["admin_pass"]}
}
