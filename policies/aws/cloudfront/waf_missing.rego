# METADATA
# title: CloudFront has no web application firewall
# description: Nothing filters or rate-limits hostile requests before they reach the origin.
# custom:
#   id: aws-cloudfront-waf-missing
#   severity: low
#   resources: [aws_cloudfront_distribution, aws_cloudfront_multitenant_distribution]
#   fix: Set `web_acl_id` to the ARN of an `aws_wafv2_web_acl`.
#   benchmarks: [FSBP CloudFront.6]
#   aliases: [CKV_AWS_68, AWS-0011 cloudfront-enable-waf]
package rules.aws.cloudfront.waf_missing

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "web_acl_id")
	finding := {"msg": "no web ACL is attached", "path": ["web_acl_id"]}
}
