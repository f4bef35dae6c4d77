# Policies that AWS manages. Needs the relations `policies` and `attachments`.
package driftgate.aws.managed

import data.driftgate.value

is_policy(arn, name) if endswith(_readable(arn), concat("", [":iam::aws:policy/", name]))

is_policy(_, name) if {
	some lookup in value.resolved(input.related.policies)
	lookup.type == "data.aws_iam_policy"
	lookup.values.name == name
}

# The ARN of a policy that the stack makes or looks up is not needed.
_readable(arn) := value.as_text(arn) if {
	count(value.resolved(input.related.policies)) > 0
} else := arn

is_mirrored(name) if {
	input.stage != "template"
	some attachment in value.resolved(input.related.attachments)
	endswith(value.as_text(attachment.values.policy_arn), concat("", ["/", name]))
}
