# METADATA
# title: ECR tags can be overwritten
# description: Whoever may push can swap the image behind a tag that is already deployed.
# custom:
#   id: aws-ecr-tags-mutable
#   severity: low
#   resources: [aws_ecr_repository]
#   fix: Set `image_tag_mutability = "IMMUTABLE"`.
#   unsafe_mends: {image_tag_mutability: IMMUTABLE}
#   benchmarks: [FSBP ECR.2]
#   aliases: [CKV_AWS_51, AWS-0031 ecr-enforce-immutable-repository]
package rules.aws.ecr.tags_mutable

import data.driftgate.value

deny contains finding if {
	startswith(value.or_default(input.values, "image_tag_mutability", "MUTABLE"), "MUTABLE")
	finding := {"msg": "tags can be overwritten", "path": ["image_tag_mutability"]}
}
