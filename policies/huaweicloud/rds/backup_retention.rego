# METADATA
# title: RDS backups are kept for less than a week
# description: Damage that is noticed after a few days can no longer be undone.
# custom:
#   id: huaweicloud-rds-backup-retention
#   severity: low
#   resources: [huaweicloud_rds_instance]
#   fix: Set `keep_days` in `backup_strategy` to 7 or more.
#   mends: {backup_strategy.keep_days: 7}
package rules.huaweicloud.rds.backup_retention

deny contains finding if {
	days := input.values.backup_strategy[0].keep_days
	days > 0
	days < 7
	finding := {
		"msg": sprintf("keep_days is %v, less than a week", [days]),
		"path": ["backup_strategy", 0, "keep_days"],
	}
}
