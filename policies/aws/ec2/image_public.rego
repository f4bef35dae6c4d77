# METADATA
# title: Machine image is public
# description: Any AWS account can launch the image and read the code and keys on its disks.
# custom:
#   id: aws-ec2-image-public
#   severity: critical
#   resources: [aws_ami_launch_permission]
#   fix: Replace `group = "all"` with `account_id` or `organization_arn`.
package rules.aws.ec2.image_public

deny contains finding if {
	input.values.group == "all"
	finding := {"msg": "every AWS account may launch the image", "path": ["group"]}
}
