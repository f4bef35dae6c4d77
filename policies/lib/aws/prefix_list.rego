# What the stack's own prefix lists add to a security group's rules. An `entry` is a rule with the path `at` which it lies.
package driftgate.aws.prefix_list

import data.driftgate.network
import data.driftgate.value

# Each {key, at, path} by which the rule may name a list of the stack. Two links with one key name the same list.
links(entry) := [link |
	some name in ["prefix_list_id", "prefix_list_ids"]
	some index, text in value.as_list(value.spelt(object.get(entry.rule, name, [])))
	text != ""
	link := {"key": _key(text, [entry.at, index]), "at": entry.at, "path": [name]}
]

# In a template, an id that is written out belongs to a list from elsewhere, and has no key.
_key(text, place) := place if {
	contains(text, "(unknown)")
} else := text if {
	input.stage != "template"
}

# The ranges that mean the world in the list that the link names. `entries` are all the rules of the resource,
# and `related` is its relation to the lists.
# A new list has no id to compare, so links are paired with the relation's members, which are in the same order.
world_cidrs(related, link, entries) := {cidr |
	lists := _candidates(related, link)
	count(lists) > 0
	all_links := [each | some entry in entries; some each in links(entry)]
	some list in _named(link, all_links, lists, related, entries)
	some cidr in _world_cidrs_of(list)
}

# An id that is not yet known may be that of any list, as when a variable picks one. Reading it makes the result unknown.
_candidates(related, link) := related if {
	not is_string(link.key)
} else := value.resolved(related)

_named(_, all_links, lists, _, _) := lists if {
	count({each.at | some each in all_links}) == 1
}

_named(link, all_links, lists, related, entries) := _paired(_position(link, keys), keys, lists, related, entries) if {
	count({each.at | some each in all_links}) > 1
	keys := [each.key | some index, each in all_links; _is_first(each.key, index, all_links)]
}

_is_first(key, index, all_links) if index == min([at | some at, each in all_links; each.key == key])

_position(link, keys) := min([at | some at, key in keys; key == link.key])

# With more links than lists, some repeat an earlier list or name one from elsewhere.
_paired(position, keys, lists, related, entries) := [lists[position]] if {
	count(keys) == count(lists)
} else := [] if {
	count(_open_among(lists, position)) == 0
} else := array.slice(lists, 0, position + 1) if {
	count(lists) == count(related)
	count(_open_among(lists, position)) == min([position + 1, count(lists)])
} else := [] if {
	_need_unknown_links(related, entries)
}

_open_among(lists, last) := [list |
	some list in array.slice(lists, 0, last + 1)
	count(_world_cidrs_of(list)) > 0
]

# The link may or may not name an open list. Reading what is unresolved makes the result unknown.
_need_unknown_links(related, _) if {
	some list in related
	list.values == null
}

_need_unknown_links(_, entries) if {
	some entry in entries
	some text in entry.rule.prefix_list_ids
	lower(text) == ""
}

# A list's one relation is to its separate entries.
_world_cidrs_of(list) := {entry.cidr |
	separate := [member.values | some members in list.related; some member in value.resolved(members)]
	some entries in [object.get(list.values, "entry", []), separate]
	some entry in entries
	network.is_world(entry.cidr)
}
