# METADATA
# title: Bucket policy lets anyone make changes
# description: Anyone on the internet can write or delete objects, or take over the bucket.
# custom:
#   id: aws-s3-policy-public
#   severity: critical
#   resources: [aws_s3_bucket_policy, aws_s3_bucket]
#   fix: Name the accounts or roles in `Principal`, or add a condition such as `aws:PrincipalOrgID` or `aws:SourceVpce`.
#   related:
#     policies: {types: [aws_s3_bucket_policy], by: bucket}
#   benchmarks: [FSBP S3.2, FSBP S3.3]
#   aliases: [CKV_AWS_70]
package rules.aws.s3.policy_public

import data.driftgate.aws.bucket
import data.driftgate.aws.policy
import data.driftgate.aws.sibling

deny contains finding if {
	some grant in policy.public_grants(input.values, "policy")
	some action in bucket.changing_actions(grant.statement)
	not sibling.is_mirrored(input.related.policies)
	finding := {"msg": sprintf("the policy allows %s to anyone", [action]), "path": grant.path, "key": action}
}
