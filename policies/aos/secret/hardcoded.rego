# METADATA
# title: Password or key is written in an AOS template
# description: Everyone who can read the repository, or its history, has the secret.
# custom:
#   id: aos-secret-hardcoded
#   severity: high
#   resources: [HuaweiCloud.*]
#   fix: Take it from an input of type `password` that has no `default`. Then replace the secret.
package rules.aos.secret.hardcoded

import data.driftgate.secrets

# Kubernetes objects have rules of their own.
deny contains finding if {
	some literal in input.literals
	not literal.path[0] in ["data", "k8sManifest"]
	name := literal.path[count(literal.path) - 1]
	is_string(name)
	is_secret_name(name)
	not names_an_object(name)
	finding := {"msg": sprintf("%s is written in the template", [name]), "path": literal.path}
}

is_secret_name(name) if secrets.is_name(name)

is_secret_name(name) if endswith(name, "Pass")

names_an_object(name) if strings.any_suffix_match(name, ["PullSecret", "tlsSecret"])
