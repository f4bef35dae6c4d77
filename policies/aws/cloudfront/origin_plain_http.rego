# METADATA
# title: CloudFront reaches its origin over plain HTTP
# description: Requests and responses can be read or altered between the edge and the origin.
# custom:
#   id: aws-cloudfront-origin-plain-http
#   severity: medium
#   resources: [aws_cloudfront_distribution, aws_cloudfront_multitenant_distribution]
#   fix: Give the origin a certificate, and set `origin_protocol_policy = "https-only"`.
#   unsafe_mends: {origin.custom_origin_config.origin_protocol_policy: https-only}
#   related:
#     websites: {types: [aws_s3_bucket_website_configuration], to: origin.domain_name, outside: ignore}
#     buckets: {types: [aws_s3_bucket], to: origin.domain_name, outside: ignore}
#     servers:
#       types: [aws_lb, aws_elb, aws_instance, aws_eip, aws_elastic_beanstalk_environment, aws_lambda_function_url]
#       to: origin.domain_name
#       outside: ignore
#     bucket_websites: {types: [aws_s3_bucket_website_configuration], by: bucket, via: buckets}
#   benchmarks: [FSBP CloudFront.9]
#   aliases: [CKV2_AWS_72]
package rules.aws.cloudfront.origin_plain_http

import data.driftgate.aws.distribution
import data.driftgate.value

deny contains finding if {
	some index, origin in input.values.origin
	uses_http(origin)
	is_server(origin)
	finding := {
		"msg": "the origin is reached over plain HTTP",
		"path": ["origin", index, "custom_origin_config", 0, "origin_protocol_policy"],
	}
}

uses_http(origin) if origin.custom_origin_config[0].origin_protocol_policy == "http-only"

uses_http(origin) if {
	origin.custom_origin_config[0].origin_protocol_policy == "match-viewer"
	some name in ["default_cache_behavior", "ordered_cache_behavior", "cache_behavior"]
	some behaviour in input.values[name]
	behaviour.viewer_protocol_policy == "allow-all"
	leads_to(behaviour.target_origin_id, id_of(origin))
}

leads_to(target, id) if target == id

leads_to(target, id) if {
	some group in input.values.origin_group
	id_of(group) == target
	some member in group.member
	member.origin_id == id
}

id_of(holder) := object.get(holder, "origin_id", object.get(holder, "id", ""))

# The website endpoint of a bucket has no HTTPS. A name that is not yet known is told by counting what such names refer to.
is_server(origin) if {
	not value.is_known(origin.domain_name)
	count(unnamed) - count(unnamed_buckets) <= count(value.resolved(input.related.servers))
} else if {
	not is_website(origin)
	contains(origin.domain_name, ".s3-website") == false
}

is_website(origin) if {
	not value.is_known(origin.domain_name)
	count([other | some other in unnamed; uses_http(other)]) <= websites
}

unnamed := [origin | some origin in input.values.origin; not value.is_known(origin.domain_name)]

unnamed_buckets := [origin | some origin in unnamed; distribution.is_bucket(origin)]

# How many origins are certainly websites. A bucket that has one may also be read through its REST endpoint.
websites := max([count(value.resolved(input.related.websites)), count(hosting_buckets) - count(unnamed_buckets)])

hosting_buckets contains member.address if {
	some member in value.resolved(input.related.buckets)
	count(member.related.bucket_websites) + count(value.items(member.values, "website")) > 0
}
