# METADATA
# title: CloudSearch accepts plain HTTP or TLS below 1.2
# description: Queries and documents can be read or altered on their way.
# custom:
#   id: aws-cloudsearch-tls-weak
#   severity: medium
#   resources: [aws_cloudsearch_domain]
#   fix: Set `enforce_https = true` and `tls_security_policy = "Policy-Min-TLS-1-2-2019-07"` in `endpoint_options`.
#   unsafe_mends:
#     endpoint_options.enforce_https: true
#     endpoint_options.tls_security_policy: Policy-Min-TLS-1-2-2019-07
#   aliases: [CKV_AWS_218, CKV_AWS_220]
package rules.aws.cloudsearch.tls_weak

import data.driftgate.setting

oldest := "Policy-Min-TLS-1-0-2019-07"

deny contains finding if {
	finding := setting.off(["endpoint_options", 0, "enforce_https"], "plain HTTP is accepted")
}

deny contains finding if {
	finding := setting.one_of(["endpoint_options", 0, "tls_security_policy"], oldest, {oldest}, "TLS 1.0 is accepted")
}
