# METADATA
# title: EBS encryption by default is switched off
# description: Every volume made in the region without its own setting is then unencrypted.
# custom:
#   id: aws-ebs-default-encryption-off
#   severity: medium
#   resources: [aws_ebs_encryption_by_default]
#   fix: Set `enabled = true`.
#   mends: {enabled: true}
#   benchmarks: [FSBP EC2.7, CIS AWS 5.0 5.1.1, CIS AWS 6.0 6.1.1]
#   aliases: [CKV_AWS_106]
package rules.aws.ebs.default_encryption_off

deny contains finding if {
	input.values.enabled == false
	finding := {"msg": "new volumes are not encrypted by default", "path": ["enabled"]}
}
