# METADATA
# title: Subnet hands out public addresses
# description: Every instance launched there faces the internet unless it opts out.
# custom:
#   id: aws-vpc-subnet-public-ip
#   severity: low
#   resources: [aws_subnet, aws_default_subnet]
#   fix: Set `map_public_ip_on_launch = false`.
#   unsafe_mends: {map_public_ip_on_launch: false}
#   benchmarks: [FSBP EC2.15]
#   aliases: [CKV_AWS_130, AWS-0164 ec2-no-public-ip-subnet]
package rules.aws.vpc.subnet_public_ip

deny contains finding if {
	object.get(input.values, "map_public_ip_on_launch", input.type == "aws_default_subnet")
	finding := {"msg": "instances get a public address by default", "path": ["map_public_ip_on_launch"]}
}
