# What differs between a template, a plan and a state.
package driftgate.stage

import data.driftgate.value

# The object exists, so its computed attributes say what it really has. A plan holds both such objects and new ones.
is_deployed(resource) if resource.stage == "state"

is_deployed(resource) if {
	resource.stage == "plan"
	value.is_known(resource.values.id)
	resource.values.id != ""
}

# An attribute, such as a bucket's policy, only repeats one of the `siblings` that manage it, which is judged itself.
# A state may hold an older copy, since an owner is not read again after its sibling is applied.
is_mirrored(siblings, _) if {
	input.stage == "state"
	value.has_member(siblings)
}

# `alike` are the siblings with the same fault. A plan's copy is fresh, so any other fault is set on the owner.
is_mirrored(_, alike) if {
	input.stage == "plan"
	count(alike) > 0
}
