# METADATA
# title: OpenSearch domain is open to the internet
# description: Anyone who finds its endpoint can read, change or delete the indexes.
# custom:
#   id: aws-opensearch-public
#   severity: high
#   resources:
#     - aws_opensearch_domain
#     - aws_elasticsearch_domain
#     - aws_opensearch_domain_policy
#     - aws_elasticsearch_domain_policy
#   fix: Put the domain in a VPC with `vpc_options`, or limit `access_policies` to named roles or addresses.
#   related:
#     domains: {types: [aws_opensearch_domain, aws_elasticsearch_domain], to: domain_name}
#     policies: {types: [aws_opensearch_domain_policy, aws_elasticsearch_domain_policy], by: domain_name}
#   benchmarks: [FSBP OpenSearch.2]
#   aliases: [CKV_AWS_137]
package rules.aws.opensearch.public

import data.driftgate.aws.known
import data.driftgate.aws.policy
import data.driftgate.value

deny contains finding if {
	not is_shielded
	some finding in policy.public_findings("access_policies", separate_policies, "domain")
}

is_shielded if {
	some domain in array.concat([input], known.members(input.related.domains))
	keeps_strangers_out(domain.values)
}

keeps_strangers_out(domain) if value.is_set(domain, "vpc_options")

# With fine-grained access control, an open policy is the usual way to leave logins to the domain.
keeps_strangers_out(domain) if {
	control := domain.advanced_security_options[0]
	control.enabled
	not control.anonymous_auth_enabled
}

separate_policies := input.related.policies if {
	endswith(input.type, "_domain")
} else := []
