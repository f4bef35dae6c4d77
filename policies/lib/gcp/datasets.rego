# What the access entries of a BigQuery dataset grant to everyone. Needs the relation `grants`.
package driftgate.gcp.datasets

import data.driftgate.gcp.iam
import data.driftgate.value

public_entries(entry, at) := [grant |
	some name in ["special_group", "iam_member"]
	entry[name] in iam.public_members
	grant := {"role": object.get(entry, "role", "access"), "member": entry[name], "path": array.concat(at, [name])}
]

# Once read back, a dataset also lists what separate resources grant.
is_mirror(member) if {
	input.stage != "template"
	some separate in input.related.grants
	some name in ["special_group", "iam_member", "member", "members"]
	member in value.items(separate.values, name)
}

is_mirror(member) if {
	input.stage != "template"
	some separate in input.related.grants
	contains(separate.values.policy_data, json.marshal(member))
}
