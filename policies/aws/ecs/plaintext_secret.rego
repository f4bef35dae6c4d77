# METADATA
# title: Container environment holds a secret
# description: Anyone who may describe the task definition can read it, in every past revision too.
# custom:
#   id: aws-ecs-plaintext-secret
#   severity: high
#   resources: [aws_ecs_task_definition]
#   fix: Move the variable from `environment` to `secrets`, with the ARN of a Secrets Manager secret, and rotate it.
#   stages: [template, plan]
#   benchmarks: [FSBP ECS.8]
#   aliases: [AWS-0036 ecs-no-plaintext-secrets]
package rules.aws.ecs.plaintext_secret

import data.driftgate.aws.container
import data.driftgate.aws.known

deny contains finding if {
	some definition in container.definitions(input.values)
	some variable in definition.environment
	known.wholly(variable)
	container.is_secret(variable.name, variable.value)
	is_written_down(variable.value)
	finding := {
		"msg": sprintf("%s holds a secret in plain text", [variable.name]),
		"path": ["container_definitions"],
		"key": variable.name,
	}
}

# A plan also knows values that were looked up or given at run time.
is_written_down(text) if {
	input.stage == "template"
} else if {
	some literal in input.literals
	literal.path[0] == "container_definitions"
	contains(literal.value, text)
}
