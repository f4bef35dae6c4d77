# METADATA
# title: DCS instance needs no password
# description: Anything that reaches the cache can read, change or flush it.
# custom:
#   id: huaweicloud-dcs-no-password
#   severity: medium
#   resources: [huaweicloud_dcs_instance]
#   fix: Set `password` from a secret store or a sensitive variable.
package rules.huaweicloud.dcs.no_password

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "password")
	value.is_unset(input.values, "access_user")
	finding := {"msg": "the cache accepts clients without a password", "path": ["password"]}
}
