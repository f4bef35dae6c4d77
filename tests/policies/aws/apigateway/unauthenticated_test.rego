package rules.aws.apigateway.unauthenticated_test

import data.rules.aws.apigateway.unauthenticated as rule

test_default_route_of_an_http_api_fails if {
	resource := {
		"type": "aws_apigatewayv2_route",
		"stage": "state",
		"values": {"route_key": "$default", "authorization_type": "NONE", "api_key_required": false},
		"related": {"apis": []},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["authorization_type"]}
}

test_default_route_of_a_websocket_api_passes if {
	resource := {
		"type": "aws_apigatewayv2_route",
		"stage": "state",
		"values": {"route_key": "$default", "authorization_type": "NONE"},
		"related": {"apis": [{"type": "aws_apigatewayv2_api", "values": {"protocol_type": "WEBSOCKET"}}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
