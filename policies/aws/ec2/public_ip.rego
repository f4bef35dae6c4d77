# METADATA
# title: Instance gets a public address
# description: Only its security groups then stand between the instance and the internet.
# custom:
#   id: aws-ec2-public-ip
#   severity: low
#   resources: [aws_instance, aws_spot_instance_request, aws_launch_template, aws_launch_configuration]
#   fix: Set `associate_public_ip_address = false`, and reach the instance through a load balancer or Session Manager.
#   unsafe_mends: {associate_public_ip_address: false, network_interfaces.associate_public_ip_address: false}
#   benchmarks:
#     - {controls: FSBP EC2.9, resources: [aws_instance, aws_spot_instance_request]}
#     - {controls: FSBP EC2.25, resources: aws_launch_template}
#     - {controls: FSBP AutoScaling.5, resources: aws_launch_configuration}
#   aliases: [CKV_AWS_88, CKV_AWS_389, AWS-0009 ec2-no-public-ip, aws-autoscaling-no-public-ip]
package rules.aws.ec2.public_ip

deny contains finding if {
	input.values.associate_public_ip_address
	finding := {"msg": "a public address is assigned", "path": ["associate_public_ip_address"]}
}

# A launch template keeps this switch as a string.
deny contains finding if {
	some index, interface in input.values.network_interfaces
	interface.associate_public_ip_address in {true, "true"}
	finding := {
		"msg": "a public address is assigned",
		"path": ["network_interfaces", index, "associate_public_ip_address"],
	}
}
