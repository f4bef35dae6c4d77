# METADATA
# title: Bucket has no access log
# description: There is no record of who read or changed its objects.
# custom:
#   id: aws-s3-logging-off
#   severity: low
#   resources: [aws_s3_bucket]
#   fix: Add an `aws_s3_bucket_logging` whose `target_bucket` is a bucket kept for logs.
#   related:
#     settings: {types: [aws_s3_bucket_logging], by: bucket}
#     senders: {types: [aws_s3_bucket_logging, aws_s3_bucket], by: [target_bucket, logging.target_bucket]}
#   benchmarks: [FSBP S3.9]
#   aliases: [CKV_AWS_18, AWS-0089 s3-enable-logging]
package rules.aws.s3.logging_off

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "logging")
	not value.has_member(input.related.settings)
	not value.has_member(input.related.senders)
	finding := {"msg": "access is not logged", "path": ["logging"]}
}
