# METADATA
# title: Machine image is public
# description: Any AWS account can launch the image and read the code and keys on its disks.
# custom:
#   id: aws-ec2-image-public
#   severity: critical
#   resources: [aws_ami_launch_permission, aws_ami, aws_ami_copy, aws_ami_from_instance]
#   fix: Replace `group = "all"` with `account_id` or `organization_arn`.
#   related:
#     permissions: {types: [aws_ami_launch_permission], by: image_id}
package rules.aws.ec2.image_public

import data.driftgate.value

deny contains finding if {
	input.values.group == "all"
	finding := {"msg": "every AWS account may launch the image", "path": ["group"]}
}

# An image that was shared by hand shows only in the computed attribute.
deny contains finding if {
	value.is_known(input.values.public)
	input.values.public
	not is_mirrored
	finding := {"msg": "every AWS account may launch the image", "path": ["public"]}
}

is_mirrored if {
	some permission in value.resolved(input.related.permissions)
	permission.values.group == "all"
}
