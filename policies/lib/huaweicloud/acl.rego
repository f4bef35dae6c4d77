# The admin ports that a rule of a network ACL opens to the internet.
package driftgate.huaweicloud.acl

import data.driftgate.network
import data.driftgate.value

# The first rule that matches decides.
opened(rule, earlier) := _matched(rule) - {port |
	some other in earlier
	object.get(other, "ip_version", 4) == object.get(rule, "ip_version", 4)
	_decides(other)
	some port in _matched(other)
}

_matched(rule) := {port |
	object.get(rule, "enabled", true)
	lower(rule.protocol) in {"tcp", "6", "any"}
	some port in network.covered(network.admin_ports, _ranges(rule))
	_is_anywhere(rule, "source_ip_address")
}

_ranges(rule) := network.port_ranges(rule.destination_port) if rule.destination_port != ""

_ranges(rule) := network.every_port if value.is_unset(rule, "destination_port")

_decides(rule) if rule.action == "allow"

# A denial for some destinations or source ports leaves the rest to later rules.
_decides(rule) if {
	_is_anywhere(rule, "destination_ip_address")
	value.or_default(rule, "source_port", "1-65535") in {"1-65535", "1:65535"}
}

_group_of := {
	"source_ip_address": "source_ip_address_group_id",
	"destination_ip_address": "destination_ip_address_group_id",
}

_is_anywhere(rule, side) if network.is_world(rule[side])

_is_anywhere(rule, side) if {
	value.is_unset(rule, side)
	value.is_unset(rule, _group_of[side])
}
