# METADATA
# title: Cloud SQL instance is not backed up
# description: Data that is deleted or corrupted cannot be restored.
# custom:
#   id: gcp-sql-backup-off
#   severity: high
#   resources: [google_sql_database_instance]
#   fix: Set `enabled = true` in `settings.backup_configuration`.
#   mends: {settings.backup_configuration.enabled: true}
#   related:
#     plans: {types: [google_backup_dr_backup_plan_association], by: resource}
#   benchmarks: [CIS GCP 3.0 6.7, CIS GCP 4.0 6.7]
#   aliases: [CKV_GCP_14, GCP-0024 sql-enable-backup]
package rules.gcp.sql.backup_off

import data.driftgate.value

# A replica has no backups of its own, and a clone with no settings takes those of its source.
deny contains finding if {
	backups := value.block(input.values.settings[0], "backup_configuration")
	value.is_off(backups, "enabled")
	value.is_unset(input.values, "master_instance_name")
	not value.has_member(input.related.plans)
	finding := {"msg": "automated backups are off", "path": ["settings", 0, "backup_configuration", 0, "enabled"]}
}
