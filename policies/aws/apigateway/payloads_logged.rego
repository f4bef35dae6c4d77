# METADATA
# title: API writes requests and responses to its log
# description: Passwords, tokens and personal data in them can be read by everyone who can read the log.
# custom:
#   id: aws-apigateway-payloads-logged
#   severity: medium
#   resources: [aws_api_gateway_method_settings, aws_apigatewayv2_stage]
#   fix: Set `data_trace_enabled = false`.
#   mends:
#     settings.data_trace_enabled: false
#     default_route_settings.data_trace_enabled: false
#     route_settings.data_trace_enabled: false
#   related:
#     settings: {types: [aws_api_gateway_method_settings], by: rest_api_id, to: rest_api_id, outside: ignore}
#     stages: {types: [aws_api_gateway_stage], by: rest_api_id, to: rest_api_id, outside: ignore}
#   aliases: [CKV_AWS_276]
package rules.aws.apigateway.payloads_logged

import data.driftgate.aws.gateway
import data.driftgate.setting
import data.driftgate.value

deny contains finding if {
	some name in ["settings", "default_route_settings", "route_settings"]
	some index, block in input.values[name]
	finding := setting.on([name, index, "data_trace_enabled"], "requests and responses are written to the log")
	is_logged(block)
}

is_logged(block) if gateway.logs_execution(block)

# A method or a route that sets no level is not known to differ from its stage.
is_logged(block) if {
	value.is_unset(block, "logging_level")
	gateway.logs_every_call
}
