package rules.huaweicloud.rds.ssl_test

import data.rules.huaweicloud.rds.ssl as rule

test_lower_case_engine_fails if {
	resource := {"stage": "state", "values": {"ssl_enable": false, "db": [{"type": "mysql"}]}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ssl_enable"]}
}

test_sql_server_passes if {
	resource := {"stage": "state", "values": {"ssl_enable": false, "db": [{"type": "SQLServer"}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
