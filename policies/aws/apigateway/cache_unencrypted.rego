# METADATA
# title: API cache is not encrypted
# description: Cached responses, which may hold personal data, are stored in the clear.
# custom:
#   id: aws-apigateway-cache-unencrypted
#   severity: medium
#   resources: [aws_api_gateway_method_settings]
#   fix: Set `cache_data_encrypted = true` in `settings`.
#   mends: {settings.cache_data_encrypted: true}
#   related:
#     stages: {types: [aws_api_gateway_stage], by: rest_api_id, to: rest_api_id, outside: ignore}
#   benchmarks: [FSBP APIGateway.5]
#   aliases: [CKV_AWS_308, AWS-0002 apigateway-enable-cache-encryption]
package rules.aws.apigateway.cache_unencrypted

import data.driftgate.aws.gateway
import data.driftgate.setting
import data.driftgate.value

deny contains finding if {
	input.values.settings[0].caching_enabled == true
	finding := setting.off(["settings", 0, "cache_data_encrypted"], "cached responses are not encrypted")
	not has_no_cache
}

has_no_cache if {
	some member in value.resolved(input.related.stages)
	gateway.is_same_stage(member)
	value.is_off(member.values, "cache_cluster_enabled")
}
