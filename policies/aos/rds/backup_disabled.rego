# METADATA
# title: AOS database has no backups
# description: Data that is lost or damaged cannot be restored.
# custom:
#   id: aos-rds-backup-disabled
#   severity: high
#   resources: [HuaweiCloud.RDS.MySQL, HuaweiCloud.RDS.PostgreSQL]
#   fix: Set `keepDays` in `backupStrategy` to 7 or more.
package rules.aos.rds.backup_disabled

# AOS takes a missing `keepDays` for zero.
deny contains finding if {
	path := ["backupStrategy", "keepDays"]
	object.get(input.values, path, 0) in [0, "0", ""]
	finding := {"msg": "no backups are kept", "path": path}
}
