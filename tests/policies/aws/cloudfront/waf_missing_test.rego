package rules.aws.cloudfront.waf_missing_test

import data.rules.aws.cloudfront.waf_missing as rule

test_empty_string_in_state_fails if {
	resource := {"type": "aws_cloudfront_distribution", "stage": "state", "values": {"web_acl_id": ""}}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["web_acl_id"]}
}

test_set_in_state_passes if {
	resource := {
		"type": "aws_cloudfront_distribution",
		"stage": "state",
		"values": {"web_acl_id": "arn:aws:wafv2:us-east-1:111122223333:global/webacl/site/1a2b3c4d"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
