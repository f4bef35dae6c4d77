# Reading attributes the same way in a template, a plan and a state.
package driftgate.value

# Not absent, "" or empty. A reference to another resource is set, although its value is unknown.
is_set(holder, name) if {
	holder[name] != ""
	holder[name] != []
	holder[name] != {}
}

# The attribute if it is set, else the fallback.
or_default(holder, name, _) := holder[name] if is_set(holder, name)

or_default(holder, name, fallback) := fallback if not is_set(holder, name)

# The attribute as a list, whether it is absent, one item or already a list.
items(holder, name) := as_list(object.get(holder, name, []))

as_list(one_or_many) := one_or_many if is_array(one_or_many)

as_list(one_or_many) := [one_or_many] if not is_array(one_or_many)

# The first nested block of that name, or an empty one.
block(holder, name) := object.get(holder, [name, 0], {})
