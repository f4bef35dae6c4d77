# METADATA
# title: Redshift has a public address
# description: One loose security group rule then puts the warehouse's login prompt on the internet.
# custom:
#   id: aws-redshift-public
#   severity: high
#   resources: [aws_redshift_cluster, aws_redshiftserverless_workgroup]
#   fix: Set `publicly_accessible = false`. Before version 6 of the provider, leaving it out meant true.
#   unsafe_mends: {publicly_accessible: false}
#   benchmarks: [FSBP Redshift.1]
#   aliases: [CKV_AWS_87]
package rules.aws.redshift.public

import data.driftgate.provider

deny contains finding if {
	is_public
	finding := {"msg": "the warehouse is publicly accessible", "path": ["publicly_accessible"]}
}

is_public if {
	input.type == "aws_redshift_cluster"
	provider.setting(["publicly_accessible"], 6, true, false) == true
}

is_public if {
	input.type == "aws_redshiftserverless_workgroup"
	input.values.publicly_accessible
}
