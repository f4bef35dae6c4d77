# METADATA
# title: Config map in an AOS template holds a secret
# description: A config map is stored in clear, and far more people and pods may read it than a secret.
# custom:
#   id: aos-cce-config-map-secret
#   severity: high
#   resources: [HuaweiCloud.CCE.ConfigMap, HuaweiCloud.CCI.ConfigMap]
#   fix: Move the entry to a `CCE.Secret` that takes it from an input. Then replace the secret.
package rules.aos.cce.config_map_secret

import data.driftgate.secrets

deny contains finding if {
	some literal in input.literals
	name := entry_name(literal.path)
	secrets.is_name(name)
	secrets.is_constant(literal.value)
	finding := {"msg": sprintf("%s is a secret in plain text", [name]), "path": literal.path, "key": name}
}

# An entry may be a whole file.
deny contains finding if {
	some text in input.texts
	entry_name(text.path)
	some finding in secrets.script_findings(text.path)
}

entry_name(path) := path[1] if path[0] == "data"

entry_name(path) := path[2] if array.slice(path, 0, 2) == ["k8sManifest", "data"]
