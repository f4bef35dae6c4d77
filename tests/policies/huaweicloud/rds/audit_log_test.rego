package rules.huaweicloud.rds.audit_log_test

import data.rules.huaweicloud.rds.audit_log as rule

test_postgresql_without_audit_fails if {
	resource := {"stage": "state", "values": {"db": [{"type": "PostgreSQL"}]}, "related": {"audits": []}}
	found := rule.deny with input as resource
	count(found) == 1
}

test_audited_passes if {
	resource := {
		"stage": "state",
		"values": {"db": [{"type": "PostgreSQL"}]},
		"related": {"audits": [{"values": {"keep_days": 180}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
