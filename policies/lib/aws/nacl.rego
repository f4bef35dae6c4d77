# The inbound entries of network ACLs, inline or separate, in one shape.
package driftgate.aws.nacl

import data.driftgate.aws.ingress
import data.driftgate.network

# Each {action, number, family, path} that applies to that TCP port from the whole internet.
world_entries(resource, port) := [entry |
	some found in _inbound(resource)
	ingress.protocol(found.rule) in {"tcp", "all"}
	port in network.covered({port}, [ingress.ports(found.rule)])
	some family in ["cidr_block", "ipv6_cidr_block"]
	cidr := found.rule[family]
	network.is_world(cidr)
	entry := {
		"action": lower(object.get(found.rule, "action", object.get(found.rule, "rule_action", ""))),
		"number": object.get(found.rule, "rule_no", object.get(found.rule, "rule_number", 0)),
		"family": family,
		"path": array.concat(found.at, [family]),
	}
]

_inbound(resource) := [{"rule": resource.values, "at": []}] if {
	resource.type == "aws_network_acl_rule"
	not resource.values.egress
} else := [found |
	some index, rule in object.get(resource.values, "ingress", [])
	found := {"rule": rule, "at": ["ingress", index]}
]
