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

deny := bucket.policy_findings("change")
