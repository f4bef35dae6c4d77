# Whom a resource policy or a trust policy lets in.
package driftgate.aws.policy

import data.driftgate.aws.pattern
import data.driftgate.document
import data.driftgate.network
import data.driftgate.stage
import data.driftgate.value

# Condition keys that tie a request to an account, an organization, a caller or a network.
narrowing_keys := {
	"aws:principalaccount", "aws:principalarn", "aws:principalorgid", "aws:principalorgpaths",
	"aws:principalservicename", "aws:principalservicenameslist", "aws:sourceaccount", "aws:sourcearn",
	"aws:sourceip", "aws:sourceorgid", "aws:sourceorgpaths", "aws:sourceowner", "aws:sourcevpc",
	"aws:sourcevpcarn", "aws:sourcevpce", "aws:userid", "aws:vpceaccount", "aws:vpceorgid",
	"aws:vpceorgpaths", "kms:calleraccount", "s3:dataaccesspointaccount", "s3:dataaccesspointarn",
}

# Each {statement, path} that allows something, in the policy at that attribute, which may be unset or "".
grants(holder, name) := [grant |
	value.is_set(holder, name)
	some index, statement in document.statements(holder[name])
	lower(statement.Effect) == "allow"
	grant := {"statement": statement, "path": [name, "Statement", index]}
]

denials(holder, name) := document.with_effect(holder[name], "deny") if {
	value.is_set(holder, name)
} else := []

# The grants that let anyone in.
public_grants(holder, name) := [grant |
	some grant in grants(holder, name)
	is_public(grant.statement, holder, name)
]

# The statement, which is in the policy at that attribute, lets anyone in.
is_public(statement, holder, name) if {
	not _allows_nothing(statement)
	not _is_pinned(statement)
	names_anyone(statement)
	not _is_narrowed(statement)
	not _is_fenced(statement, _conditional_denials(holder, name))
}

# A finding for each public grant of the resource, unless one of the separate policies answers for it.
public_findings(name, separate, subject) := {finding |
	some grant in public_grants(input.values, name)
	alike := [other | some other in value.resolved(separate); count(public_grants(other.values, name)) > 0]
	not stage.is_mirrored(separate, alike)
	finding := {"msg": sprintf("the policy opens the %s to anyone", [subject]), "path": grant.path}
}

# Service and Federated take no wildcard, so an unknown there is not needed.
names_anyone(statement) if statement.Principal == "*"

names_anyone(statement) if {
	is_object(statement.Principal)
	some kind in ["AWS", "*"]
	"*" in value.items(statement.Principal, kind)
}

names_anyone(statement) if statement.NotPrincipal

# Such a statement is written to displace a default policy.
_allows_nothing(statement) if value.spelt(statement.Action) in ["", [""]]

# A test of equality narrows whatever the principal and the value are, so neither is needed.
_is_pinned(statement) if {
	conditions := value.spelt(object.get(statement, "Condition", {}))
	is_object(conditions)
	some operator, tests in conditions
	trim_prefix(lower(operator), "foranyvalue:") in _equalities
	is_object(tests)
	some key, wanted in tests
	lower(key) in narrowing_keys
	not _is_own_variable(lower(key), wanted)
}

# A key always equals itself, as in `"aws:userid": "${aws:userid}"`.
_is_own_variable(key, wanted) if {
	some text in value.as_list(wanted)
	is_string(text)
	lower(text) == concat("", ["${", key, "}"])
}

_equalities := {"stringequals", "stringequalsignorecase"}

# An operator with IfExists or ForAllValues holds when the key is missing, as it is for a stranger.
_is_narrowed(statement) if {
	some condition in document.conditions(statement)
	condition.key in narrowing_keys
	not _is_own_variable(condition.key, value.spelt(condition.values))
	_narrows(trim_prefix(condition.operator, "foranyvalue:"), condition.values)
}

_narrows(operator, _) if operator in _equalities

_narrows(operator, patterns) if {
	operator in {"stringlike", "arnlike", "arnequals"}
	not _matches_strangers(patterns)
}

_narrows("ipaddress", cidrs) if count([cidr | some cidr in cidrs; network.is_world(cidr)]) == 0

_matches_strangers(patterns) if "*" in patterns

_matches_strangers(patterns) if {
	some each in patterns
	pattern.is_open(each)
}

_conditional_denials(holder, name) := [statement |
	some statement in denials(holder, name)
	"Condition" in object.keys(statement)
]

# A Deny takes the same actions and resources away from everyone outside some account or network.
_is_fenced(allow, denies) if {
	some fence in denies
	names_anyone(fence)
	conditions := document.conditions(fence)
	count(conditions) > 0
	every condition in conditions {
		_excepts_insiders(condition)
	}
	every action in value.as_list(object.get(allow, "Action", "*")) {
		document.matches_action(document.actions(fence), lower(action))
	}
	every resource in value.as_list(object.get(allow, "Resource", "*")) {
		_names_resource(fence, resource)
	}
}

_excepts_insiders(condition) if {
	condition.key in narrowing_keys
	contains(condition.operator, "not")
	not startswith(condition.operator, "foranyvalue:")
	_narrows(trim_suffix(replace(condition.operator, "not", ""), "ifexists"), condition.values)
}

_excepts_insiders(condition) if {
	condition.key in {"aws:viaawsservice", "aws:principalisawsservice"}
	condition.values in [["false"], [false]]
}

_names_resource(statement, resource) if {
	some named in value.items(statement, "Resource")
	value.as_text(named) in {"*", value.as_text(resource)}
}
