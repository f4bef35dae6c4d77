# What differs between a template, a plan and a state.
package driftgate.stage

import data.driftgate.value

# Whether the object exists already, so that its computed attributes are real. Pass `input`.
# A plan holds both such objects and new ones.
is_deployed(resource) if resource.stage == "state"

is_deployed(resource) if {
	resource.stage == "plan"
	value.is_known(resource.values.id)
	resource.values.id != ""
}

# Whether an attribute, such as a bucket's `policy`, only repeats a separate resource that is judged itself.
# The first argument is the relation to such resources, and the second holds those of them with the same fault.
is_mirrored(siblings, _) if {
	# A state may hold an older copy, since an owner is not read again after its sibling is applied.
	input.stage == "state"
	value.has_member(siblings)
}

# `alike` are the siblings with the same fault. A plan's copy is fresh, so any other fault is set on the owner.
is_mirrored(_, alike) if {
	input.stage == "plan"
	count(alike) > 0
}
