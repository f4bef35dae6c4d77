# METADATA
# title: Bucket ACL lets the public read
# description: Anyone can list the bucket's objects or learn who has access to it.
# custom:
#   id: aws-s3-acl-public-read
#   severity: high
#   resources: [aws_s3_bucket, aws_s3_bucket_acl]
#   fix: Set `acl = "private"` or remove the grant. Serve public files through CloudFront.
#   unsafe_mends: {acl: private}
#   related:
#     acls: {types: [aws_s3_bucket_acl], by: bucket}
#   benchmarks: [FSBP S3.2]
#   aliases: [CKV_AWS_20, CKV_AWS_375, CKV2_AWS_43, AWS-0092 s3-no-public-access-with-acl]
package rules.aws.s3.acl_public_read

import data.driftgate.aws.bucket

deny contains finding if {
	some finding in bucket.acl_findings({"READ", "READ_ACP", "FULL_CONTROL"}, "read the bucket")
}
