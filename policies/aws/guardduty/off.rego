# METADATA
# title: GuardDuty is suspended
# description: Stolen credentials and compromised instances in the region go unnoticed.
# custom:
#   id: aws-guardduty-off
#   severity: medium
#   resources: [aws_guardduty_detector]
#   fix: Set `enable = true`.
#   mends: {enable: true}
#   benchmarks: [FSBP GuardDuty.1]
#   aliases: [CKV_AWS_238]
package rules.aws.guardduty.off

deny contains finding if {
	input.values.enable == false
	finding := {"msg": "the detector is suspended", "path": ["enable"]}
}
