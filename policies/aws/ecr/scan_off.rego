# METADATA
# title: ECR images are not scanned
# description: Images with known vulnerabilities are deployed without anyone being told.
# custom:
#   id: aws-ecr-scan-off
#   severity: low
#   resources: [aws_ecr_repository]
#   fix: >-
#     Set `scan_on_push = true` in `image_scanning_configuration`, or cover the repository in
#     `aws_ecr_registry_scanning_configuration`.
#   mends: {image_scanning_configuration.scan_on_push: true}
#   related:
#     registries: {types: [aws_ecr_registry_scanning_configuration]}
#   benchmarks: [FSBP ECR.1]
#   aliases: [CKV_AWS_163, AWS-0030 ecr-enable-image-scans]
package rules.aws.ecr.scan_off

import data.driftgate.provider

deny contains finding if {
	not input.values.image_scanning_configuration[0].scan_on_push
	not is_scanned_by_registry
	finding := {
		"msg": "images are not scanned on push",
		"path": ["image_scanning_configuration", 0, "scan_on_push"],
	}
}

is_scanned_by_registry if {
	some registry in input.related.registries
	some schedule in registry.values.rule
	schedule.scan_frequency != "MANUAL"
	some repositories in schedule.repository_filter
	covers(repositories.filter)
	provider.is_same_region(registry)
}

# A filter without a wildcard matches any name that holds it.
covers(filter) if {
	filter == "*"
} else if {
	contains(input.values.name, filter)
} else if {
	glob.match(filter, [":"], input.values.name)
}
