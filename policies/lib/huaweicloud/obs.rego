# Who can reach an OBS bucket. A `resource` is `input` or a member of a relation.
package driftgate.huaweicloud.obs

import data.driftgate.document
import data.driftgate.network
import data.driftgate.stage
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
	alike := [other | some other in value.resolved(policies); _public_actions(other) == _public_actions(resource)]
	stage.is_mirrored(policies, alike)
}

# The service gives a policy back in the OBS or the S3 spelling, as it is asked to.
_public_actions(resource) := {name |
	some public in public_statements(resource)
	some action in value.items(public.statement, "Action")
	name := trim_prefix(lower(action), "s3:")
}

statements(resource) := document.statements(resource.values.policy) if value.is_set(resource.values, "policy")

# Each {statement, path} that allows something to any caller, from anywhere.
public_statements(resource) := [found |
	some index, statement in statements(resource)
	lower(statement.Effect) == "allow"
	_is_open(statement)
	_is_for_any_caller(statement)
	found := {"statement": statement, "path": ["policy", "Statement", index]}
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

_is_for_any_caller(statement) if {
	every operator, tests in object.get(statement, "Condition", {}) {
		every key, wanted in tests {
			_admits_anyone(lower(operator), lower(key), wanted)
		}
	}
}

# OBS also has short operators, such as streq and strneq. IfExists lets a caller without the key through.
_demands_match(operator) if {
	strings.any_prefix_match(
		trim_prefix(operator, "foranyvalue:"),
		["ipaddress", "stringequals", "stringlike", "stringmatch", "streq", "strl"],
	)
	not endswith(operator, "ifexists")
}

_admits_anyone(_, key, _) if not strings.any_suffix_match(key, _caller_keys)

_admits_anyone(operator, _, _) if not _demands_match(operator)

_admits_anyone(operator, key, wanted) if {
	strings.any_suffix_match(key, _caller_keys)
	_demands_match(operator)
	some caller in value.as_list(wanted)
	_is_anyone(caller)
}

_is_anyone(caller) if caller == "*"

_is_anyone(caller) if network.is_world(caller)
