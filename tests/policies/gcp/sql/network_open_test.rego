package rules.gcp.sql.network_open_test

import data.rules.gcp.sql.network_open as rule

test_network_added_by_hand_fails if {
	resource := {
		"type": "google_sql_database_instance",
		"stage": "state",
		"values": {"settings": [{
			"tier": "db-g1-small",
			"ip_configuration": [{
				"ipv4_enabled": true,
				"authorized_networks": [{"value": "203.0.113.0/24"}, {"value": "0.0.0.0/0"}],
			}],
		}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["settings", 0, "ip_configuration", 0, "authorized_networks", 1, "value"]}
}

test_instance_with_no_public_address_passes if {
	resource := {
		"type": "google_sql_database_instance",
		"stage": "state",
		"values": {"settings": [{
			"tier": "db-g1-small",
			"ip_configuration": [{"ipv4_enabled": false, "authorized_networks": [{"value": "0.0.0.0/0"}]}],
		}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
