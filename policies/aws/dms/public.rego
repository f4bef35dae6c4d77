# METADATA
# title: DMS replication instance has a public address
# description: It holds the credentials and data of the databases it copies, and can be reached from outside the VPC.
# custom:
#   id: aws-dms-public
#   severity: high
#   resources: [aws_dms_replication_instance]
#   fix: Set `publicly_accessible = false`. An existing instance is replaced.
#   unsafe_mends: {publicly_accessible: false}
#   benchmarks: [FSBP DMS.1]
#   aliases: [CKV_AWS_89]
package rules.aws.dms.public

deny contains finding if {
	input.values.publicly_accessible
	finding := {"msg": "the instance is publicly accessible", "path": ["publicly_accessible"]}
}
