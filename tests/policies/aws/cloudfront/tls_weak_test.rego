package rules.aws.cloudfront.tls_weak_test

import data.rules.aws.cloudfront.tls_weak as rule

test_own_certificate_fails if {
	resource := {
		"type": "aws_cloudfront_distribution",
		"stage": "state",
		"values": {"viewer_certificate": [{
			"iam_certificate_id": "ASCAEXAMPLE",
			"minimum_protocol_version": "TLSv1.1_2016",
		}]},
	}
	found := rule.deny with input as resource
	paths := {finding.path | some finding in found}
	paths == {["viewer_certificate", 0, "minimum_protocol_version"]}
}

test_default_certificate_passes if {
	resource := {
		"type": "aws_cloudfront_distribution",
		"stage": "state",
		"values": {"viewer_certificate": [{
			"acm_certificate_arn": "",
			"iam_certificate_id": "",
			"minimum_protocol_version": "TLSv1",
		}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
