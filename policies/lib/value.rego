# Reading attributes the same way in a template, a plan and a state.
package driftgate.value

# Not absent, "" or empty. A reference to another resource is set, although its value is unknown.
is_set(holder, name) if {
	holder[name] != ""
	holder[name] != []
	holder[name] != {}
}

# The attribute if it is set, else the fallback.
or_default(holder, name, fallback) := holder[name] if {
	is_set(holder, name)
} else := fallback

# The attribute as a list, whether it is absent, one item or already a list.
items(holder, name) := as_list(object.get(holder, name, []))

as_list(one_or_many) := one_or_many if {
	is_array(one_or_many)
} else := [one_or_many]

# The first nested block of that name, or an empty one.
block(holder, name) := object.get(holder, [name, 0], {})

# Absent, "" or empty. Unlike `not is_set(...)`, it does not hold for a value that is unknown.
is_unset(holder, name) if object.get(holder, name, "") in ["", [], {}]

# Absent or false. Unlike `not holder[name]`, it does not hold for a value that is unknown.
is_off(holder, name) if object.get(holder, name, false) == false

# A relation has a member for sure. Counting would take a link that cannot be resolved for one.
has_member(relation) if {
	some member in relation
	member.values
}

# Nothing in the value is unknown. Asking does not need the value.
# driftgate answers this itself; under OPA all is known.
is_known(_) := true

# The value with each unknown in it spelt "(unknown)", after any text that is known. driftgate answers this itself too.
spelt(anything) := anything

# The value as text, with each unknown in it spelt "(unknown)".
as_text(anything) := sprintf("%v", [spelt(anything)])

# The members of a relation, without the links that could not be resolved.
resolved(relation) := [member |
	some member in relation
	spelt(member) != "(unknown)"
]
