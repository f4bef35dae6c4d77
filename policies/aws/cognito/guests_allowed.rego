# METADATA
# title: Identity pool gives credentials to guests
# description: Anyone who learns the pool's id, which clients hold, gets AWS credentials for its guest role.
# custom:
#   id: aws-cognito-guests-allowed
#   severity: medium
#   resources: [aws_cognito_identity_pool]
#   fix: >-
#     Set `allow_unauthenticated_identities = false`. If guests are meant, keep their role's rights small and waive
#     this.
#   unsafe_mends: {allow_unauthenticated_identities: false}
#   aliases: [CKV_AWS_366]
package rules.aws.cognito.guests_allowed

import data.driftgate.setting

deny contains finding if {
	finding := setting.on(["allow_unauthenticated_identities"], "credentials are given without signing in")
}
