package rules.huaweicloud.sfs.open_root_access_test

import data.rules.huaweicloud.sfs.open_root_access as rule

test_world_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"ip_cidr": "0.0.0.0/0", "rw_type": "rw", "user_type": "no_root_squash"},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ip_cidr"]}
}

test_one_host_in_state_passes if {
	resource := {
		"stage": "state",
		"values": {"ip_cidr": "10.0.1.7", "rw_type": "rw", "user_type": "no_root_squash"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
