# METADATA
# title: CloudFront accepts TLS below 1.2
# description: TLS 1.0 and 1.1 have known weaknesses and are withdrawn.
# custom:
#   id: aws-cloudfront-tls-weak
#   severity: medium
#   resources: [aws_cloudfront_distribution]
#   fix: Set `minimum_protocol_version = "TLSv1.2_2021"` or later in `viewer_certificate`.
#   unsafe_mends: {viewer_certificate.minimum_protocol_version: TLSv1.2_2021}
#   aliases: [CKV_AWS_174, AWS-0013 cloudfront-use-secure-tls-policy]
package rules.aws.cloudfront.tls_weak

import data.driftgate.aws.distribution
import data.driftgate.value

# The minimum cannot be chosen with the default certificate.
deny contains finding if {
	some certificate in input.values.viewer_certificate
	minimum := value.or_default(certificate, "minimum_protocol_version", "TLSv1")
	minimum in {"SSLv3", "TLSv1", "TLSv1_2016", "TLSv1.1_2016"}
	distribution.has_own_certificate(certificate)
	finding := {
		"msg": sprintf("%s admits TLS below 1.2", [minimum]),
		"path": ["viewer_certificate", 0, "minimum_protocol_version"],
	}
}
