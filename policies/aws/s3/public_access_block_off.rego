# METADATA
# title: S3 public access block is not fully on
# description: A single careless ACL or policy can then make data public.
# custom:
#   id: aws-s3-public-access-block-off
#   severity: medium
#   resources: [aws_s3_bucket_public_access_block, aws_s3_account_public_access_block]
#   fix: Set `block_public_acls`, `block_public_policy`, `ignore_public_acls` and `restrict_public_buckets` to true.
#   unsafe_mends:
#     block_public_acls: true
#     block_public_policy: true
#     ignore_public_acls: true
#     restrict_public_buckets: true
#   benchmarks:
#     - CIS AWS 5.0 2.1.4
#     - CIS AWS 6.0 3.1.4
#     - {controls: FSBP S3.1, resources: aws_s3_account_public_access_block}
#     - {controls: FSBP S3.8, resources: aws_s3_bucket_public_access_block}
#   aliases:
#     - CKV_AWS_53
#     - CKV_AWS_54
#     - CKV_AWS_55
#     - CKV_AWS_56
#     - CKV2_AWS_6
#     - AWS-0086 s3-block-public-acls
#     - AWS-0087 s3-block-public-policy
#     - AWS-0091 s3-ignore-public-acls
#     - AWS-0093 s3-no-public-buckets
package rules.aws.s3.public_access_block_off

deny contains finding if {
	some switch in ["block_public_acls", "block_public_policy", "ignore_public_acls", "restrict_public_buckets"]
	not input.values[switch]
	finding := {"msg": sprintf("%s is off", [switch]), "path": [switch]}
}
