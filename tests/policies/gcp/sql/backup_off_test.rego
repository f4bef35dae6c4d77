package rules.gcp.sql.backup_off_test

import data.rules.gcp.sql.backup_off as rule

test_primary_without_backups_fails if {
	resource := {
		"type": "google_sql_database_instance",
		"stage": "state",
		"values": {"master_instance_name": "", "settings": [{"backup_configuration": [{"enabled": false}]}]},
		"related": {"plans": []},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["settings", 0, "backup_configuration", 0, "enabled"]}
}

test_instance_in_a_backup_plan_passes if {
	resource := {
		"type": "google_sql_database_instance",
		"stage": "state",
		"values": {"settings": [{"backup_configuration": [{"enabled": false}]}]},
		"related": {"plans": [{"values": {"resource_type": "sqladmin.googleapis.com/Instance"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
