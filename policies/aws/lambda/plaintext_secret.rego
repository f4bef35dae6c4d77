# METADATA
# title: Function environment holds a secret
# description: Anyone who can read the repository or the function's configuration can read it.
# custom:
#   id: aws-lambda-plaintext-secret
#   severity: high
#   resources: [aws_lambda_function]
#   fix: >-
#     Put the ARN of a Secrets Manager secret in `environment.variables` instead, fetch it at run time, and rotate it.
#   stages: [template, plan]
#   aliases: [CKV_AWS_45]
package rules.aws.lambda.plaintext_secret

import data.driftgate.aws.container

deny contains finding if {
	some literal in input.literals
	array.slice(literal.path, 0, 3) == ["environment", 0, "variables"]
	name := literal.path[3]
	container.is_secret(name, literal.value)
	finding := {"msg": sprintf("%s holds a secret in plain text", [name]), "path": literal.path, "key": name}
}
