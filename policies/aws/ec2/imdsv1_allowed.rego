# METADATA
# title: Instance metadata can be read without a token
# description: One request-forgery flaw in an application is then enough to steal the credentials of its role.
# custom:
#   id: aws-ec2-imdsv1-allowed
#   severity: medium
#   resources: [aws_instance, aws_spot_instance_request, aws_launch_template, aws_launch_configuration]
#   fix: Set `http_tokens = "required"` in `metadata_options`, or in `aws_ec2_instance_metadata_defaults`.
#   unsafe_mends: {metadata_options.http_tokens: required}
#   related:
#     defaults: {types: [aws_ec2_instance_metadata_defaults]}
#   benchmarks:
#     - CIS AWS 5.0 5.7
#     - CIS AWS 6.0 6.7
#     - {controls: FSBP EC2.8, resources: [aws_instance, aws_spot_instance_request, aws_launch_template]}
#     - {controls: FSBP AutoScaling.3, resources: aws_launch_configuration}
#   aliases:
#     - CKV_AWS_79
#     - AWS-0028 ec2-enforce-http-token-imds
#     - AWS-0130 ec2-enforce-launch-config-http-token-imds
#     - aws-autoscaling-enforce-http-token-imds
package rules.aws.ec2.imdsv1_allowed

import data.driftgate.provider
import data.driftgate.value

deny contains finding if {
	options := value.block(input.values, "metadata_options")
	object.get(options, "http_tokens", "") != "required"
	object.get(options, "http_endpoint", "") != "disabled"
	not is_settled_elsewhere(options)
	finding := {"msg": "IMDSv1 is allowed", "path": ["metadata_options", 0, "http_tokens"]}
}

is_settled_elsewhere(options) if {
	not value.is_set(options, "http_tokens")
	has_other_source
}

# The launch template is judged itself.
has_other_source if value.is_set(input.values, "launch_template")

has_other_source if {
	some account in input.related.defaults
	account.values.http_tokens == "required"
	provider.is_same_region(account)
}
