package rules.huaweicloud.rds.engine_eol_test

import data.rules.huaweicloud.rds.engine_eol as rule

test_old_sql_server_fails if {
	resource := {"stage": "state", "values": {"db": [{"type": "SQLServer", "version": "2014_SE"}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["db", 0, "version"]}
}

test_postgresql_14_passes if {
	resource := {"stage": "state", "values": {"db": [{"type": "PostgreSQL", "version": "14"}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
