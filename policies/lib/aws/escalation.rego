# IAM actions by which the holder of a policy can gain more permissions.
package driftgate.aws.escalation

import data.driftgate.aws.identity
import data.driftgate.document
import data.driftgate.value

# Each action, with the kind of resource that it works on.
levers := {
	"iam:addusertogroup": "group", "iam:attachgrouppolicy": "group", "iam:putgrouppolicy": "group",
	"iam:createpolicyversion": "policy", "iam:setdefaultpolicyversion": "policy",
	"iam:attachrolepolicy": "role", "iam:putrolepolicy": "role",
	"iam:passrole": "role", "iam:updateassumerolepolicy": "role",
	"iam:attachuserpolicy": "user", "iam:putuserpolicy": "user", "iam:createaccesskey": "user",
	"iam:createloginprofile": "user", "iam:updateloginprofile": "user",
}

# The levers that the grant allows on every resource of their kind.
allowed(grant) := {action |
	some pattern in identity.actions(grant)
	strings.any_prefix_match(pattern.name, ["iam:", "*"])
	some action, kind in levers
	document.matches_action([pattern.name], action)
	_reaches_every(grant.statement, pattern.name, kind)
} if {
	not grant.statement.NotAction
} else := {action |
	some action, kind in levers
	document.covers_action(grant.statement, action)
	identity.covers_every(grant.statement, kind)
}

is_limited(statement, action) if {
	some condition in document.conditions(statement)
	strings.any_prefix_match(condition.key, _limiting_keys)
	not contains(condition.operator, "not")
	_limits(condition, action)
}

# One of the Deny statements takes the action away everywhere and always.
is_denied(denials, action) if {
	some statement in denials
	not statement.Condition
	document.covers_action(statement, action)
	"*" in value.items(statement, "Resource")
} else := false

# Every action on every resource is left to aws-iam-policy-full-admin.
_reaches_every(statement, pattern, kind) if {
	identity.is_every_action(pattern)
	identity.names_every(statement, kind)
	not identity.covers_everything(statement)
}

_reaches_every(statement, pattern, kind) if {
	not identity.is_every_action(pattern)
	identity.covers_every(statement, kind)
}

_limiting_keys := [
	"iam:associatedresourcearn", "iam:passedtoservice", "iam:permissionsboundary", "iam:policyarn",
	"iam:resourcetag/", "aws:resourcetag/",
]

# Keys that are in every request for the actions with that prefix.
_sent_with := {"iam:passedtoservice": "iam:passrole", "iam:policyarn": "iam:attach"}

# Where the key may be missing, only a test that then fails is a limit.
_limits(condition, action) if {
	not _is_always_sent(condition.key, action)
	not endswith(condition.operator, "ifexists")
	not startswith(condition.operator, "forallvalues:")
}

_limits(condition, action) if {
	_is_always_sent(condition.key, action)
	not _matches_anything(condition)
}

_is_always_sent(key, action) if startswith(action, _sent_with[key])

_matches_anything(condition) if {
	contains(condition.operator, "like")
	"*" in condition.values
}
