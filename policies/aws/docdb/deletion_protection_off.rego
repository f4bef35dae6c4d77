# METADATA
# title: DocumentDB cluster can be deleted in one step
# description: One mistaken command or plan destroys the cluster and its automatic backups.
# custom:
#   id: aws-docdb-deletion-protection-off
#   severity: low
#   resources: [aws_docdb_cluster]
#   fix: Set `deletion_protection = true`.
#   mends: {deletion_protection: true}
#   benchmarks: [FSBP DocumentDB.5]
package rules.aws.docdb.deletion_protection_off

import data.driftgate.setting

deny contains finding if {
	finding := setting.off(["deletion_protection"], "deletion protection is off")
}
