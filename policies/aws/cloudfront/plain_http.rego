# METADATA
# title: CloudFront serves plain HTTP
# description: Pages and cookies can be read or altered between the viewer and the edge.
# custom:
#   id: aws-cloudfront-plain-http
#   severity: medium
#   resources: [aws_cloudfront_distribution, aws_cloudfront_multitenant_distribution]
#   fix: Set `viewer_protocol_policy` to `redirect-to-https` or `https-only` in every behaviour.
#   unsafe_mends:
#     default_cache_behavior.viewer_protocol_policy: redirect-to-https
#     ordered_cache_behavior.viewer_protocol_policy: redirect-to-https
#   benchmarks: [FSBP CloudFront.3]
#   aliases: [CKV_AWS_34, AWS-0012 cloudfront-enforce-https]
package rules.aws.cloudfront.plain_http

deny contains finding if {
	some name in ["default_cache_behavior", "ordered_cache_behavior", "cache_behavior"]
	some index, behaviour in input.values[name]
	behaviour.viewer_protocol_policy == "allow-all"
	finding := {"msg": "viewers may use plain HTTP", "path": [name, index, "viewer_protocol_policy"]}
}
