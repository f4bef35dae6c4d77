# METADATA
# title: CloudTrail trail is stopped
# description: The trail exists but records nothing.
# custom:
#   id: aws-cloudtrail-logging-off
#   severity: medium
#   resources: [aws_cloudtrail]
#   fix: Set `enable_logging = true`.
#   mends: {enable_logging: true}
#   benchmarks: [FSBP CloudTrail.3]
#   aliases: [CKV_AWS_251]
package rules.aws.cloudtrail.logging_off

deny contains finding if {
	input.values.enable_logging == false
	finding := {"msg": "the trail is stopped", "path": ["enable_logging"]}
}
