# METADATA
# title: RDS instance has no SQL audit
# description: After a leak, nothing tells who ran which statement.
# custom:
#   id: huaweicloud-rds-audit-log
#   severity: low
#   resources: [huaweicloud_rds_instance]
#   fix: Add a `huaweicloud_rds_sql_audit` whose `instance_id` is this instance.
#   related:
#     audits: {types: [huaweicloud_rds_sql_audit], by: instance_id}
package rules.huaweicloud.rds.audit_log

import data.driftgate.value

deny contains finding if {
	not value.has_member(input.related.audits)
	lower(input.values.db[0].type) in {"mysql", "postgresql"}
	finding := {"msg": "SQL statements are not audited"}
}
