# METADATA
# title: Provider block holds credentials
# description: Everyone who can read the repository, or its history, can act as that user.
# custom:
#   id: aws-provider-static-credentials
#   severity: critical
#   resources: [provider.aws]
#   fix: >-
#     Remove `access_key` and `secret_key`, and rotate the key. Use a profile, environment variables or an assumed
#     role.
#   stages: [template, plan]
#   aliases: [CKV_AWS_41]
package rules.aws.provider.static_credentials

# What emulators are documented to take.
stand_ins := {"mock_secret_key", "test"}

deny contains finding if {
	some literal in input.literals
	literal.path == ["secret_key"]
	not literal.value in stand_ins
	finding := {"msg": "the secret key is written in the template", "path": ["secret_key"]}
}
