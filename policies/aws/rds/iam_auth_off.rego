# METADATA
# title: Database does not accept IAM authentication
# description: Clients must then keep long-lived passwords.
# custom:
#   id: aws-rds-iam-auth-off
#   severity: low
#   resources: [aws_db_instance, aws_rds_cluster]
#   fix: Set `iam_database_authentication_enabled = true`.
#   mends: {iam_database_authentication_enabled: true}
#   benchmarks:
#     - {controls: FSBP RDS.10, resources: aws_db_instance}
#     - {controls: FSBP RDS.12, resources: aws_rds_cluster}
#   aliases: [CKV_AWS_161, CKV_AWS_162, AWS-0176 rds-enable-iam-auth]
package rules.aws.rds.iam_auth_off

engines := {"aurora", "aurora-mysql", "aurora-postgresql", "mariadb", "mysql", "postgres"}

deny contains finding if {
	not input.values.iam_database_authentication_enabled
	lower(input.values.engine) in engines
	object.get(input.values, "engine_mode", "") != "serverless"
	finding := {"msg": "IAM authentication is off", "path": ["iam_database_authentication_enabled"]}
}
