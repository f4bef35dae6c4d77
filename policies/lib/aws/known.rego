# Reading what is known of a value or a relation without needing the rest.
package driftgate.aws.known

import data.driftgate.value

# The value as text, with each unknown in it spelt "(unknown)".
text(anything) := sprintf("%v", [value.spelt(anything)])

# The members of a relation, without the links that could not be resolved.
members(relation) := [member |
	some member in relation
	value.spelt(member) != "(unknown)"
]
