# METADATA
# title: Message broker has a public address
# description: Its protocols and its console can be reached from the internet, with only a password in the way.
# custom:
#   id: aws-mq-public
#   severity: high
#   resources: [aws_mq_broker]
#   fix: Set `publicly_accessible = false`. An existing broker is replaced.
#   unsafe_mends: {publicly_accessible: false}
#   aliases: [CKV_AWS_69, AWS-0072 mq-no-public-access]
package rules.aws.mq.public

deny contains finding if {
	input.values.publicly_accessible
	finding := {"msg": "the broker is publicly accessible", "path": ["publicly_accessible"]}
}
