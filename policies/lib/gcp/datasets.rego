# What the access entries of a BigQuery dataset grant to everyone. Needs the relation `grants`.
package driftgate.gcp.datasets

import data.driftgate.gcp.iam
import data.driftgate.value

public_entries(entry, at) := [grant |
	some name in ["special_group", "iam_member"]
	entry[name] in iam.public_members
	grant := {"role": object.get(entry, "role", "access"), "member": entry[name], "path": array.concat(at, [name])}
]

# Once read back, a dataset also lists what separate resources grant. Another role for the same member is no mirror.
is_mirror(grant) if {
	input.stage != "template"
	some separate in input.related.grants
	some binding in _bindings(separate.values)
	some name in ["special_group", "iam_member", "member", "members"]
	grant.member in value.items(binding, name)
	_basic_name(binding.role) == _basic_name(grant.role)
}

_bindings(values) := json.unmarshal(values.policy_data).bindings if {
	value.is_set(values, "policy_data")
} else := [values]

# BigQuery lists these roles under their older names.
_basic_names := {
	"roles/bigquery.dataOwner": "OWNER",
	"roles/bigquery.dataEditor": "WRITER",
	"roles/bigquery.dataViewer": "READER",
}

_basic_name(role) := object.get(_basic_names, role, role)
