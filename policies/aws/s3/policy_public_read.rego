# METADATA
# title: Bucket policy lets anyone read
# description: Anyone on the internet can download or list what is in the bucket.
# custom:
#   id: aws-s3-policy-public-read
#   severity: high
#   resources: [aws_s3_bucket_policy, aws_s3_bucket]
#   fix: Name the accounts or roles in `Principal`. Serve public files through CloudFront with origin access control.
#   related:
#     policies: {types: [aws_s3_bucket_policy], by: bucket}
#   benchmarks: [FSBP S3.2]
#   aliases: [CKV_AWS_70]
package rules.aws.s3.policy_public_read

import data.driftgate.aws.bucket

deny := bucket.policy_findings("read")
