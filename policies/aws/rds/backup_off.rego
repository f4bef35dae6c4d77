# METADATA
# title: Database has no automated backups
# description: Data that is deleted or corrupted cannot be restored to an earlier time.
# custom:
#   id: aws-rds-backup-off
#   severity: high
#   resources: [aws_db_instance]
#   fix: Set `backup_retention_period` to 7 days or more.
#   benchmarks: [FSBP RDS.11]
#   aliases: [CKV_AWS_133]
package rules.aws.rds.backup_off

import data.driftgate.aws.storage
import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "replicate_source_db")
	retention == 0
	finding := {"msg": "automated backups are off", "path": ["backup_retention_period"]}
}

# Left out, the provider sends 0, except for a restored database, which keeps the setting of its source.
retention := input.values.backup_retention_period if {
	"backup_retention_period" in object.keys(input.values)
} else := 0 if {
	not storage.inherits_settings(input)
}
