# METADATA
# title: TaurusDB instance keeps no audit log
# description: After an incident nobody can tell which statements were run, or by whom.
# custom:
#   id: huaweicloud-taurusdb-audit-log
#   severity: low
#   resources: [huaweicloud_taurusdb_instance]
#   fix: Set `audit_log_enabled = true`.
#   mends: {audit_log_enabled: true}
#   benchmarks: [Huawei Config gaussdb-mysql-instance-enable-auditlog]
package rules.huaweicloud.taurusdb.audit_log

deny contains finding if {
	not input.values.audit_log_enabled
	object.get(input.values, "audit_log_keep_days", 0) <= 0
	finding := {"msg": "SQL auditing is off", "path": ["audit_log_enabled"]}
}
