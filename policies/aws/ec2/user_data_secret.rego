# METADATA
# title: User data holds a secret
# description: Any process on the instance, and anyone who may describe it, can read user data.
# custom:
#   id: aws-ec2-user-data-secret
#   severity: high
#   resources: [aws_instance, aws_spot_instance_request, aws_launch_template, aws_launch_configuration]
#   fix: >-
#     Take the secret out of `user_data` and rotate it. Fetch it at boot from Secrets Manager with the instance's
#     role.
#   stages: [template, plan]
#   aliases:
#     - CKV_AWS_46
#     - AWS-0029 ec2-no-secrets-in-user-data
#     - AWS-0122 ec2-no-sensitive-info
#     - AWS-0129 ec2-no-secrets-in-launch-template-user-data
#     - aws-autoscaling-no-secrets-in-user-data
#     - aws-autoscaling-no-sensitive-info
package rules.aws.ec2.user_data_secret

import data.driftgate.secrets

deny contains finding if {
	some name in ["user_data", "user_data_base64"]
	some finding in secrets.script_findings([name])
}
