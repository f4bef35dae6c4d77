# METADATA
# title: Function has a secret in a plain environment variable
# description: Everyone who may view the function can read the secret, in the console and through the API.
# custom:
#   id: huaweicloud-fgs-plaintext-secret
#   severity: high
#   resources: [huaweicloud_fgs_function]
#   fix: Move the variable from `user_data` to `encrypted_user_data`.
package rules.huaweicloud.fgs.plaintext_secret

import data.driftgate.secrets
import data.driftgate.value

deny contains finding if {
	value.is_set(input.values, "user_data")
	variables := json.unmarshal(input.values.user_data)
	is_object(variables)
	some name, content in variables
	secrets.is_name(name)
	not is_switch(content)
	content != ""
	finding := {"msg": sprintf("%s is a plain environment variable", [name]), "path": ["user_data", name], "key": name}
}

# USE_TOKEN = "true" is no secret.
is_switch(content) if value.spelt(content) in {"true", "false", true, false, null}
