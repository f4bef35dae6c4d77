# Huawei Cloud roles and policies. A path that leads into a JSON document counts one item as a list of one.
package driftgate.huaweicloud.iam

import data.driftgate.document
import data.driftgate.value

# By display name and by name.
admin_roles := {
	"Tenant Administrator", "te_admin",
	"Security Administrator", "secu_admin",
	"FullAccess", "system_all_1001",
}

# {service, statement, path} for each allowed action that covers a whole service, or all of them as service "*".
wildcard_grants(policy) := [grant |
	some name in ["policy", "policy_document", "custom_policy", "custom_role"]
	some i, statement in document.statements(policy[name])
	_allows_always(statement)
	some j, action in value.items(statement, "Action")
	endswith(action, "*")
	service := lower(trim_suffix(trim_suffix(action, ":*"), ":*"))
	not contains(service, ":")
	grant := {"service": service, "statement": statement, "path": [name, "Statement", i, "Action", j]}
]

# The statement applies to every resource.
is_unrestricted(statement) if {
	some resource in value.as_list(object.get(statement, "Resource", "*"))
	resource in {"*", "*:*:*:*:*"}
}

# The indexes of the statements that allow every principal, with no condition.
open_statements(text) := [i |
	some i, statement in document.statements(text)
	_allows_always(statement)
	document.names_everyone(statement)
]

_allows_always(statement) if {
	object.get(statement, "Condition", null) in [null, {}]
	lower(statement.Effect) == "allow"
}
