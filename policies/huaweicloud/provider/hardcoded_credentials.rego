# METADATA
# title: Huawei Cloud credentials are written in the template
# description: Everyone who can read the repository, or its history, can act as that user.
# custom:
#   id: huaweicloud-provider-hardcoded-credentials
#   severity: critical
#   resources: [provider.huaweicloud]
#   stages: [template, plan]
#   fix: >-
#     Remove the argument and set HW_ACCESS_KEY and HW_SECRET_KEY in the environment, or use a `profile`. Then replace
#     the credential.
package rules.huaweicloud.provider.hardcoded_credentials

deny contains finding if {
	some literal in input.literals
	literal.path in [["secret_key"], ["password"], ["token"], ["security_token"]]
	finding := {"msg": sprintf("%s is written in the template", [literal.path[0]]), "path": literal.path}
}
