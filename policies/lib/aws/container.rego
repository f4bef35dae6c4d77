# The containers of ECS task definitions and the environments of containers and functions.
package driftgate.aws.container

import data.driftgate.secrets

definitions(task) := json.unmarshal(task.container_definitions)

# A variable is a secret by its name and a constant value, or by a value that gives itself away.
is_secret(name, text) if {
	secrets.is_name(name)
	secrets.is_constant(text)
	not _names_stored_secret(text)
} else if {
	count(secrets.key_material(text)) > 0
}

# Such as "prod/db/login" in Secrets Manager. A generated key that holds a slash has capitals too.
_names_stored_secret(text) if {
	contains(text, "/")
	lower(text) == text
}
