# METADATA
# title: DAX cluster is not encrypted
# description: The items that it caches are written to disk in the clear.
# custom:
#   id: aws-dax-unencrypted
#   severity: medium
#   resources: [aws_dax_cluster]
#   fix: Set `enabled = true` in a `server_side_encryption` block. An existing cluster is replaced.
#   unsafe_mends: {server_side_encryption.enabled: true}
#   benchmarks: [FSBP DynamoDB.3]
#   aliases: [CKV_AWS_47, AWS-0023 dynamodb-enable-at-rest-encryption]
package rules.aws.dax.unencrypted

deny contains finding if {
	not input.values.server_side_encryption[0].enabled
	finding := {"msg": "encryption at rest is off", "path": ["server_side_encryption", 0, "enabled"]}
}
