# METADATA
# title: Password or key is written in the template
# description: Everyone who can read the repository, or its history, has the secret.
# custom:
#   id: huaweicloud-secret-hardcoded
#   severity: high
#   resources: [huaweicloud_*]
#   stages: [template, plan]
#   fix: >-
#     Pass it in a sensitive variable with no default, or generate it with `random_password`. Then replace the secret.
package rules.huaweicloud.secret.hardcoded

deny contains finding if {
	some literal in input.literals
	literal.sensitive
	name := literal.path[count(literal.path) - 1]
	name in names
	finding := {"msg": sprintf("%s is written in the template", [name]), "path": literal.path}
}

# The provider does not mark this one as sensitive.
deny contains finding if {
	input.type == "huaweicloud_vpn_connection"
	some literal in input.literals
	literal.path == ["psk"]
	finding := {"msg": "psk is written in the template", "path": ["psk"]}
}

names := {
	"password", "admin_pass", "user_pwd", "manager_admin_pass", "node_admin_pass",
	"private_key", "client_secret", "sign_secret", "secret_text", "secret_binary",
}
