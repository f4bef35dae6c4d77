# METADATA
# title: DocumentDB accepts connections without TLS
# description: Passwords and documents cross the network in the clear.
# custom:
#   id: aws-docdb-tls-off
#   severity: medium
#   resources: [aws_docdb_cluster_parameter_group]
#   fix: Set the `tls` parameter to `tls1.2+`, or remove it.
#   aliases: [CKV_AWS_90]
package rules.aws.docdb.tls_off

deny contains finding if {
	some index, parameter in input.values.parameter
	parameter.name == "tls"
	parameter.value == "disabled"
	finding := {"msg": "TLS is disabled", "path": ["parameter", index, "value"]}
}
