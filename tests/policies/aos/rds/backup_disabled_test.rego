package rules.aos.rds.backup_disabled_test

import data.rules.aos.rds.backup_disabled as rule

test_zero_as_text_fails if {
	node := {"values": {"backupStrategy": {"keepDays": "0"}}}
	found := rule.deny with input as node
	{finding.path | some finding in found} == {["backupStrategy", "keepDays"]}
}

test_one_day_passes if {
	node := {"values": {"backupStrategy": {"keepDays": 1}}}
	found := rule.deny with input as node
	count(found) == 0
}
