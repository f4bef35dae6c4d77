# METADATA
# title: Database has a public address
# description: One loose security group rule then puts its login prompt on the internet.
# custom:
#   id: aws-rds-public
#   severity: high
#   resources: [aws_db_instance, aws_rds_cluster_instance, aws_rds_shard_group]
#   fix: Set `publicly_accessible = false`, and connect from inside the VPC.
#   unsafe_mends: {publicly_accessible: false}
#   benchmarks: [FSBP RDS.2, CIS AWS 5.0 2.2.3, CIS AWS 6.0 3.2.3]
#   aliases: [CKV_AWS_17, AWS-0180 rds-enable-public-access]
package rules.aws.rds.public

deny contains finding if {
	input.values.publicly_accessible
	finding := {"msg": "the database is publicly accessible", "path": ["publicly_accessible"]}
}
