# What a VPC firewall rule, or a rule of a firewall policy, lets in from the internet.
# The relation `peers` must give the rules of the same network or policy.
package driftgate.gcp.firewall

import data.driftgate.network
import data.driftgate.value

# A finding for each of those TCP ports that is open.
port_findings(ports) := {finding |
	_may_face_internet(input.values)
	some port in network.covered(ports, _ranges(input.values, "allow", "tcp"))
	some path in _open_sources("tcp", [port, port])
	finding := network.open_port("tcp", port, path)
}

# A finding for each protocol on which every port is open.
all_port_findings(protocols) := {finding |
	_may_face_internet(input.values)
	some protocol in protocols
	network.spans(_ranges(input.values, "allow", protocol), [1, 65535])
	some path in _open_sources(protocol, [1, 65535])
	finding := network.open_protocol(protocol, path)
}

_spellings := {"tcp": {"tcp", "6", "all"}, "udp": {"udp", "17", "all"}}

_selectors := ["target_tags", "target_service_accounts", "target_secure_tags", "target_resources", "destination_ranges"]

_is_policy_rule if input.type != "google_compute_firewall"

# A known source is tested before the ports and an unknown one after them, so either side can clear the rule.
_may_face_internet(rule) if {
	some name in ["source_ranges", "source_tags", "source_service_accounts", "match"]
	sources := rule[name]
	not value.is_known(sources)
} else if {
	some source in _sources(rule)
	network.is_world(source.cidr)
}

# The [first, last] pairs of ports to which the rule applies that action, "allow" or "deny", on the way in.
_ranges(rule, action, protocol) := [pair |
	upper(value.or_default(rule, "direction", "INGRESS")) == "INGRESS"
	value.is_off(rule, "disabled")
	some traffic in _traffic(rule, action)
	lower(object.get(traffic, "protocol", object.get(traffic, "ip_protocol", ""))) in _spellings[protocol]
	some text in _ports(object.get(traffic, "ports", []))
	some pair in network.port_ranges(text)
]

_traffic(rule, action) := object.get(rule, action, []) if not _is_policy_rule

_traffic(rule, action) := rule.match[0].layer4_configs if rule.action == action

_ports(listed) := listed if count(listed) > 0

_ports(listed) := ["0-65535"] if count(listed) == 0

_open_sources(protocol, ports) := {path |
	some source in _sources(input.values)
	network.is_world(source.cidr)
	not _is_overruled(source.cidr, protocol, ports)
	path := source.path
}

# Older providers accept a VPC rule with no source at all, which then applies to every address.
_sources(rule) := [{"cidr": "0.0.0.0/0", "path": ["source_ranges"]}] if {
	not _is_policy_rule
	every name in ["source_ranges", "source_tags", "source_service_accounts"] {
		count(object.get(rule, name, [])) == 0
	}
} else := [source |
	some at in [["source_ranges"], ["match", 0, "src_ip_ranges"]]
	some index, cidr in object.get(rule, at, [])
	source := {"cidr": cidr, "path": array.concat(at, [index])}
]

# At equal priority, a refusal wins.
_is_overruled(cidr, protocol, ports) if {
	some peer in input.related.peers
	network.spans(_ranges(peer.values, "deny", protocol), ports)
	object.get(peer.values, "priority", 1000) <= object.get(input.values, "priority", 1000)
	_applies_to_every_target(peer.values)
	some source in _sources(peer.values)
	source.cidr == cidr
}

_applies_to_every_target(rule) if {
	count(object.get(rule, ["match", 0, "dest_ip_ranges"], [])) == 0
	every name in _selectors {
		count(object.get(rule, name, [])) == 0
	}
}
