# METADATA
# title: AOS server has no key pair
# description: A password can be guessed, and is often shared between servers.
# custom:
#   id: aos-ecs-password-login
#   severity: low
#   resources: [HuaweiCloud.ECS.CloudServer]
#   fix: Name a key pair in `sshKeyName`.
package rules.aos.ecs.password_login

import data.driftgate.value

deny contains finding if {
	value.is_unset(input.values, "sshKeyName")
	finding := {"msg": "no key pair is named", "path": ["sshKeyName"]}
}
