# METADATA
# title: Load balancer passes on invalid headers
# description: Malformed headers are how requests are smuggled past a proxy.
# custom:
#   id: aws-elb-invalid-headers-kept
#   severity: low
#   resources: [aws_lb]
#   fix: Set `drop_invalid_header_fields = true`.
#   unsafe_mends: {drop_invalid_header_fields: true}
#   benchmarks: [FSBP ELB.4]
#   aliases: [CKV_AWS_131, AWS-0052 elb-drop-invalid-headers]
package rules.aws.elb.invalid_headers_kept

import data.driftgate.value

deny contains finding if {
	not input.values.drop_invalid_header_fields
	value.or_default(input.values, "load_balancer_type", "application") == "application"
	finding := {"msg": "invalid headers are passed on", "path": ["drop_invalid_header_fields"]}
}
