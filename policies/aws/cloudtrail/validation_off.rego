# METADATA
# title: CloudTrail logs cannot be verified
# description: Nobody can tell whether log files were changed or deleted.
# custom:
#   id: aws-cloudtrail-validation-off
#   severity: medium
#   resources: [aws_cloudtrail]
#   fix: Set `enable_log_file_validation = true`.
#   mends: {enable_log_file_validation: true}
#   benchmarks: [FSBP CloudTrail.4, CIS AWS 5.0 3.2, CIS AWS 6.0 4.2]
#   aliases: [CKV_AWS_36, AWS-0016 cloudtrail-enable-log-validation]
package rules.aws.cloudtrail.validation_off

deny contains finding if {
	not input.values.enable_log_file_validation
	finding := {"msg": "log file validation is off", "path": ["enable_log_file_validation"]}
}
