# METADATA
# title: Redshift has a public address
# description: One loose security group rule then puts the warehouse's login prompt on the internet.
# custom:
#   id: aws-redshift-public
#   severity: high
#   resources: [aws_redshift_cluster, aws_redshiftserverless_workgroup]
#   fix: Set `publicly_accessible = false`. Before version 6 of the provider, leaving it out meant true.
#   benchmarks: [FSBP Redshift.1]
#   aliases: [CKV_AWS_87]
package rules.aws.redshift.public

deny contains finding if {
	input.values.publicly_accessible
	finding := {"msg": "the warehouse is publicly accessible", "path": ["publicly_accessible"]}
}
