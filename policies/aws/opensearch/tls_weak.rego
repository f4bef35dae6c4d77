# METADATA
# title: OpenSearch domain allows weak or no TLS
# description: Queries and documents can be read or altered on the way.
# custom:
#   id: aws-opensearch-tls-weak
#   severity: medium
#   resources: [aws_opensearch_domain, aws_elasticsearch_domain]
#   fix: >-
#     Enable `node_to_node_encryption`. In `domain_endpoint_options`, set `enforce_https = true` and
#     `tls_security_policy = "Policy-Min-TLS-1-2-2019-07"`.
#   unsafe_mends:
#     domain_endpoint_options.enforce_https: true
#     domain_endpoint_options.tls_security_policy: Policy-Min-TLS-1-2-2019-07
#     node_to_node_encryption.enabled: true
#   benchmarks:
#     - {controls: FSBP OpenSearch.3, resources: aws_opensearch_domain, about: "node_to_node_encryption.*"}
#     - {controls: FSBP OpenSearch.8, resources: aws_opensearch_domain, about: "domain_endpoint_options.*"}
#     - {controls: FSBP ES.3, resources: aws_elasticsearch_domain, about: "node_to_node_encryption.*"}
#     - {controls: FSBP ES.8, resources: aws_elasticsearch_domain, about: "domain_endpoint_options.*"}
#   aliases:
#     - CKV_AWS_6
#     - CKV_AWS_83
#     - CKV_AWS_228
#     - AWS-0043 elasticsearch-enable-in-transit-encryption
#     - AWS-0046 elasticsearch-enforce-https
#     - AWS-0126 elasticsearch-use-secure-tls-policy
package rules.aws.opensearch.tls_weak

# The provider's default of true applies only inside the block. Without one, the service allows HTTP.
deny contains finding if {
	not enforces_https
	finding := {"msg": "plain HTTP is allowed", "path": ["domain_endpoint_options", 0, "enforce_https"]}
}

deny contains finding if {
	input.values.domain_endpoint_options[0].tls_security_policy == "Policy-Min-TLS-1-0-2019-07"
	finding := {"msg": "TLS 1.0 is allowed", "path": ["domain_endpoint_options", 0, "tls_security_policy"]}
}

deny contains finding if {
	not input.values.node_to_node_encryption[0].enabled
	finding := {"msg": "traffic between nodes is not encrypted", "path": ["node_to_node_encryption", 0, "enabled"]}
}

enforces_https if {
	some options in input.values.domain_endpoint_options
	object.get(options, "enforce_https", true)
}
