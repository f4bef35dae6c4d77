# Who can reach an OBS bucket. A `resource` is `input` or a member of a relation.
package driftgate.huaweicloud.obs

import data.driftgate.document
import data.driftgate.network
import data.driftgate.value

# Each {permission, path} that a canned ACL or a `public_permission` block gives to everyone.
public_grants(resource) := _canned_grants(resource.values) | {grant |
	some list in ["access_to_bucket", "access_to_object", "access_to_acl"]
	some index, permission in resource.values.public_permission[0][list]
	grant := {"permission": permission, "path": ["public_permission", 0, list, index]}
}

_canned_grants(values) := {grant |
	values.acl in {"public-read", "public-read-write"}
	grant := {"permission": values.acl, "path": ["acl"]}
}

# One of the public access blocks has that flag on.
blocks(access_blocks, flag) if {
	some block in access_blocks
	block.values[flag]
}

# Once deployed, a bucket's `policy` repeats that of its policy resource, which is the one to edit.
repeats_policy(resource, policies) if {
	resource.type == "huaweicloud_obs_bucket"
	input.stage != "template"
	value.has_member(policies)
}

statements(resource, effect) := [statement |
	value.is_set(resource.values, "policy")
	some statement in document.with_effect(resource.values.policy, effect)
]

# The statements that allow something to any caller, from anywhere.
public_statements(resource) := [statement |
	some statement in statements(resource, "allow")
	_is_open(statement)
	not _is_narrowed(statement)
]

_is_open(statement) if statement.NotPrincipal

_is_open(statement) if statement.Principal == "*"

_is_open(statement) if {
	is_object(statement.Principal)
	some kind in ["ID", "AWS"]
	"*" in value.items(statement.Principal, kind)
}

_caller_keys := [
	"sourceip", "sourcevpc", "sourcevpce", "sourceaccount", "principalaccount",
	"accountid", "domainid", "principalorgid", "principalorgpath",
]

_is_narrowed(statement) if {
	some condition in document.conditions(statement)
	strings.any_suffix_match(condition.key, _caller_keys)
	_demands_match(condition.operator)
	not _admits_anyone(condition)
}

# OBS also has short operators, such as streq and strneq. IfExists lets a caller without the key through.
_demands_match(operator) if {
	strings.any_prefix_match(
		trim_prefix(operator, "foranyvalue:"),
		["ipaddress", "stringequals", "stringlike", "stringmatch", "streq", "strl"],
	)
	not endswith(operator, "ifexists")
}

_admits_anyone(condition) if "*" in condition.values

_admits_anyone(condition) if {
	endswith(condition.key, "sourceip")
	some cidr in condition.values
	network.is_world(cidr)
}
