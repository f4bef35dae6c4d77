package rules.huaweicloud.eip.unattached_test

import data.rules.huaweicloud.eip.unattached as rule

test_unbound_fails if {
	resource := {
		"stage": "state",
		"values": {"associate_id": "", "publicip": [{"port_id": ""}]},
		"related": {"users": []},
	}
	found := rule.deny with input as resource
	count(found) == 1
}

test_bound_outside_the_stack_passes if {
	resource := {
		"stage": "state",
		"values": {"associate_id": "p1", "publicip": [{"port_id": ""}]},
		"related": {"users": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}

test_address_bound_elsewhere_passes_in_a_plan_too if {
	resource := {
		"stage": "plan",
		"type": "huaweicloud_vpc_eip",
		"values": {"id": "eip", "associate_id": "port"},
		"related": {"users": []},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
