# METADATA
# title: OpenSearch domain is not encrypted at rest
# description: Whoever gets hold of its disks or backups can read the data.
# custom:
#   id: aws-opensearch-unencrypted
#   severity: medium
#   resources: [aws_opensearch_domain, aws_elasticsearch_domain]
#   fix: Set `enabled = true` in an `encrypt_at_rest` block.
#   unsafe_mends: {encrypt_at_rest.enabled: true}
#   benchmarks:
#     - {controls: FSBP OpenSearch.1, resources: aws_opensearch_domain}
#     - {controls: FSBP ES.1, resources: aws_elasticsearch_domain}
#   aliases: [CKV_AWS_5, AWS-0048 elasticsearch-enable-domain-encryption]
package rules.aws.opensearch.unencrypted

deny contains finding if {
	not input.values.encrypt_at_rest[0].enabled
	finding := {"msg": "encryption at rest is off", "path": ["encrypt_at_rest", 0, "enabled"]}
}
