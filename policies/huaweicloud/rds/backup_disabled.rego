# METADATA
# title: RDS backups are switched off
# description: Data that is lost or damaged cannot be restored.
# custom:
#   id: huaweicloud-rds-backup-disabled
#   severity: high
#   resources: [huaweicloud_rds_instance]
#   fix: Set `keep_days` in `backup_strategy` to 7 or more.
#   benchmarks: [Huawei Config rds-instance-enable-backup]
package rules.huaweicloud.rds.backup_disabled

deny contains finding if {
	input.values.backup_strategy[0].keep_days == 0
	finding := {"msg": "no backups are kept", "path": ["backup_strategy", 0, "keep_days"]}
}
