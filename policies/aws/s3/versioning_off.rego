# METADATA
# title: Bucket keeps no versions
# description: An object that is overwritten or deleted is gone for good.
# custom:
#   id: aws-s3-versioning-off
#   severity: low
#   resources: [aws_s3_bucket, aws_s3_bucket_versioning]
#   fix: Add an `aws_s3_bucket_versioning` with `status = "Enabled"`.
#   mends: {versioning.enabled: true, versioning_configuration.status: Enabled}
#   related:
#     settings: {types: [aws_s3_bucket_versioning], by: bucket}
#   benchmarks: [FSBP S3.14]
#   aliases: [CKV_AWS_21, AWS-0090 s3-enable-versioning]
package rules.aws.s3.versioning_off

import data.driftgate.value

deny contains finding if {
	input.type == "aws_s3_bucket"
	not input.values.versioning[0].enabled
	not value.has_member(input.related.settings)
	finding := object.union({"msg": "versioning is off", "path": ["versioning", 0, "enabled"]}, addition)
}

# A bucket that has the older block keeps it, since the two would overwrite each other.
addition := {} if {
	input.values.versioning[0]
} else := {"fix": {"add": {
	"type": "aws_s3_bucket_versioning",
	"link": {"bucket": "id"},
	"set": {"versioning_configuration.status": "Enabled"},
}}}

deny contains finding if {
	input.values.versioning_configuration[0].status != "Enabled"
	finding := {"msg": "versioning is off", "path": ["versioning_configuration", 0, "status"]}
}
