# Asking what is known of a value without needing the rest, so that a rule can test its known side first.
package driftgate.aws.known

import data.driftgate.value

# The value as text, with each unknown in it spelt "(unknown)".
text(anything) := sprintf("%v", [value.spelt(anything)])

wholly(anything) if value.is_known(anything)

# The members of a relation, without the links that could not be resolved.
members(relation) := [member |
	some member in relation
	value.spelt(member) != "(unknown)"
]
