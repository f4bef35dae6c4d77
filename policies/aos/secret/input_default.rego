# METADATA
# title: Secret input of an AOS template has a default
# description: The default is a credential in the file, and every stack that is given no other value shares it.
# custom:
#   id: aos-secret-input-default
#   severity: high
#   resources: [input.*]
#   fix: Remove `default` from the input. Then replace the secret.
package rules.aos.secret.input_default

import data.driftgate.value

deny contains finding if {
	input.values.type in ["password", "secret"]
	value.is_set(input.values, "default")
	finding := {"msg": "the secret input has a default", "path": ["default"]}
}
