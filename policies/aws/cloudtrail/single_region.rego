# METADATA
# title: CloudTrail trail covers one region
# description: An intruder can work unrecorded in any other region.
# custom:
#   id: aws-cloudtrail-single-region
#   severity: medium
#   resources: [aws_cloudtrail]
#   fix: Set `is_multi_region_trail = true`.
#   mends: {is_multi_region_trail: true}
#   benchmarks: [FSBP CloudTrail.1, CIS AWS 5.0 3.1, CIS AWS 6.0 4.1]
#   aliases: [CKV_AWS_67, AWS-0014 cloudtrail-enable-all-regions]
package rules.aws.cloudtrail.single_region

deny contains finding if {
	not input.values.is_multi_region_trail
	finding := {"msg": "the trail covers one region only", "path": ["is_multi_region_trail"]}
}
