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
	endswith(input.type, "_domain")
	not keeps_strangers_out(input.values)
	some finding in policy.public_findings("access_policies", input.related.policies, "domain")
}

deny contains finding if {
	endswith(input.type, "_policy")
	not is_for_shielded_domain
	some finding in policy.public_findings("access_policies", [], "domain")
}

is_for_shielded_domain if {
	some domain in known.members(input.related.domains)
	keeps_strangers_out(domain.values)
}

keeps_strangers_out(domain) if value.is_set(domain, "vpc_options")

# With fine-grained access control, an open policy is the usual way to leave logins to the domain.
keeps_strangers_out(domain) if {
	control := domain.advanced_security_options[0]
	control.enabled
	not control.anonymous_auth_enabled
}
