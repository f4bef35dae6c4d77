# What a HuaweiCloud.VPC.SecurityGroupRule opens to the world. A port may be written as text.
package driftgate.aos.ingress

import data.driftgate.network
import data.driftgate.value

# A finding for each of the ports, listed by protocol, that is open to the world. Every port at once is another rule's.
port_findings(rule, ports) := {finding |
	_may_matter(rule)
	some protocol, listed in ports
	covered := network.covered(listed, [_range(rule)])
	count(covered) > 0
	_carries(rule, protocol)
	count(wholly_open(rule)) == 0
	_is_from_world(rule)
	some port in covered
	finding := network.open_port(protocol, port, ["remoteIpPrefix"])
}

# The protocols of which the rule lets the world reach every port.
wholly_open(rule) := {protocol |
	_may_matter(rule)
	[first, last] := _range(rule)
	first <= 1
	last >= 65535
	some protocol in ["tcp", "udp"]
	_carries(rule, protocol)
	_is_from_world(rule)
}

# The ports are asked about before the peer. Where they are unknown, the peer may still settle it.
_may_matter(rule) if {
	_has_known_ports(rule)
	_is_ingress(rule)
}

_may_matter(rule) if {
	not _has_known_ports(rule)
	_is_ingress(rule)
	_is_from_world(rule)
}

_has_known_ports(rule) if value.is_known([
	object.get(rule, "protocol", ""),
	object.get(rule, "minPort", ""),
	object.get(rule, "maxPort", ""),
])

_is_ingress(rule) if lower(object.get(rule, "direction", "")) != "egress"

_is_from_world(rule) if network.is_world(rule.remoteIpPrefix)

_is_from_world(rule) if {
	value.is_unset(rule, "remoteSecurityGroupId")
	value.is_unset(rule, "remoteIpPrefix")
}

_carries(rule, protocol) if lower(object.get(rule, "protocol", "")) in [protocol, "", "any", "all"]

# A bound that is left out is taken to be the widest.
_range(rule) := [_bound(rule, "minPort", 1), _bound(rule, "maxPort", 65535)]

_bound(rule, name, widest) := widest if object.get(rule, name, "") == ""

_bound(rule, name, _) := to_number(rule[name]) if rule[name] != ""
