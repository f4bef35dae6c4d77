package rules.gcp.sql.unsafe_flag_test

import data.rules.gcp.sql.unsafe_flag as rule

test_contained_authentication_fails if {
	resource := {
		"type": "google_sql_database_instance",
		"stage": "state",
		"values": {"settings": [{"database_flags": [{"name": "contained database authentication", "value": "on"}]}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["settings", 0, "database_flags", 0, "value"]}
}

test_no_flags_passes if {
	resource := {
		"type": "google_sql_database_instance",
		"stage": "state",
		"values": {"settings": [{"database_flags": []}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
