# METADATA
# title: Bucket ACL lets the public write
# description: Anyone can add, overwrite or delete objects, or change who has access.
# custom:
#   id: aws-s3-acl-public-write
#   severity: critical
#   resources: [aws_s3_bucket, aws_s3_bucket_acl]
#   fix: Set `acl = "private"` or remove the grant. Take uploads through presigned URLs.
#   unsafe_mends: {acl: private}
#   related:
#     acls: {types: [aws_s3_bucket_acl], by: bucket}
#   benchmarks: [FSBP S3.3]
#   aliases: [CKV_AWS_57, AWS-0092 s3-no-public-access-with-acl]
package rules.aws.s3.acl_public_write

import data.driftgate.aws.bucket

deny contains finding if {
	some finding in bucket.acl_findings({"WRITE", "WRITE_ACP", "FULL_CONTROL"}, "change the bucket")
}
