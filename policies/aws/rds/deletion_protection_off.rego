# METADATA
# title: Database is not protected from deletion
# description: One mistaken command or plan can destroy it.
# custom:
#   id: aws-rds-deletion-protection-off
#   severity: low
#   resources: [aws_db_instance, aws_rds_cluster]
#   fix: Set `deletion_protection = true`.
#   mends: {deletion_protection: true}
#   benchmarks:
#     - {controls: FSBP RDS.7, resources: aws_rds_cluster}
#     - {controls: FSBP RDS.8, resources: aws_db_instance}
#   aliases:
#     - CKV_AWS_139
#     - CKV_AWS_293
#     - AWS-0177 rds-enable-deletion-protection
#     - AWS-0343 rds-enable-cluster-deletion-protection
package rules.aws.rds.deletion_protection_off

deny contains finding if {
	not input.values.deletion_protection
	finding := {"msg": "deletion protection is off", "path": ["deletion_protection"]}
}
