# METADATA
# title: GeminiDB instance has automated backups turned off
# description: Data that is deleted, damaged or held to ransom cannot be restored.
# custom:
#   id: huaweicloud-geminidb-backup-disabled
#   severity: high
#   resources:
#     - huaweicloud_geminidb_instance
#     - huaweicloud_gaussdb_cassandra_instance
#     - huaweicloud_gaussdb_redis_instance
#     - huaweicloud_gaussdb_influx_instance
#     - huaweicloud_gaussdb_mongo_instance
#   fix: Set `backup_strategy.keep_days` to 7 or more.
#   mends: {backup_strategy.keep_days: 7}
package rules.huaweicloud.geminidb.backup_disabled

deny contains finding if {
	input.values.backup_strategy[0].keep_days == 0
	finding := {
		"msg": "keep_days is 0, which turns automated backups off",
		"path": ["backup_strategy", 0, "keep_days"],
	}
}
