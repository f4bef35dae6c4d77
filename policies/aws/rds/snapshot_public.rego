# METADATA
# title: Database snapshot is public
# description: Any AWS account can restore the snapshot and read all of its data.
# custom:
#   id: aws-rds-snapshot-public
#   severity: critical
#   resources: [aws_db_snapshot, aws_db_snapshot_copy, aws_db_cluster_snapshot, aws_rds_cluster_snapshot_copy]
#   fix: Replace `all` in `shared_accounts` with the ids of the accounts that need it.
#   benchmarks: [FSBP RDS.1]
#   aliases: [CKV_AWS_302]
package rules.aws.rds.snapshot_public

deny contains finding if {
	some index, account in input.values.shared_accounts
	account == "all"
	finding := {"msg": "the snapshot is shared with every AWS account", "path": ["shared_accounts", index]}
}
