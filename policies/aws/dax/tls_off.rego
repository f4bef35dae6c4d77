# METADATA
# title: DAX cluster accepts connections without TLS
# description: Items cross the network in the clear between the application and the cache.
# custom:
#   id: aws-dax-tls-off
#   severity: medium
#   resources: [aws_dax_cluster]
#   fix: Set `cluster_endpoint_encryption_type = "TLS"`. An existing cluster is replaced.
#   unsafe_mends: {cluster_endpoint_encryption_type: TLS}
#   benchmarks: [FSBP DynamoDB.7]
#   aliases: [CKV_AWS_239]
package rules.aws.dax.tls_off

import data.driftgate.setting

deny contains finding if {
	finding := setting.none_of(["cluster_endpoint_encryption_type"], "NONE", {"TLS"}, "connections are not encrypted")
}
