# METADATA
# title: Kubernetes secret is written in an AOS template
# description: Base64 hides nothing, so everyone who can read the repository has the secret.
# custom:
#   id: aos-cce-secret-literal
#   severity: high
#   resources: [HuaweiCloud.CCE.Secret, HuaweiCloud.CCI.Secret]
#   fix: Take each entry of `data` from an input of type `password` that has no `default`. Then replace the secret.
package rules.aos.cce.secret_literal

deny contains finding if {
	some literal in input.literals
	some holder in [["data"], ["k8sManifest", "data"], ["k8sManifest", "stringData"]]
	array.slice(literal.path, 0, count(holder)) == holder
	name := literal.path[count(literal.path) - 1]
	not name in public_entries
	finding := {"msg": sprintf("%v is written in the template", [name]), "path": literal.path, "key": name}
}

# Kubernetes keeps these beside a secret.
public_entries := {"username", "tls.crt", "ca.crt"}
