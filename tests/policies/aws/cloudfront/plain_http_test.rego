package rules.aws.cloudfront.plain_http_test

import data.rules.aws.cloudfront.plain_http as rule

test_second_behaviour_fails if {
	resource := {
		"type": "aws_cloudfront_distribution",
		"stage": "state",
		"values": {"ordered_cache_behavior": [
			{"viewer_protocol_policy": "https-only"},
			{"viewer_protocol_policy": "allow-all"},
		]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["ordered_cache_behavior", 1, "viewer_protocol_policy"]}
}

test_https_only_passes if {
	resource := {
		"type": "aws_cloudfront_distribution",
		"stage": "state",
		"values": {
			"default_cache_behavior": [{"viewer_protocol_policy": "https-only"}],
			"ordered_cache_behavior": [],
		},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
