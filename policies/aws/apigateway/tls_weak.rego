# METADATA
# title: API domain accepts TLS 1.0
# description: TLS 1.0 and 1.1 have known weaknesses and are withdrawn.
# custom:
#   id: aws-apigateway-tls-weak
#   severity: medium
#   resources: [aws_api_gateway_domain_name]
#   fix: Set `security_policy = "TLS_1_2"` or later.
#   unsafe_mends: {security_policy: TLS_1_2}
#   aliases: [CKV_AWS_206, AWS-0005 apigateway-use-secure-tls-policy]
package rules.aws.apigateway.tls_weak

deny contains finding if {
	input.values.security_policy == "TLS_1_0"
	finding := {"msg": "TLS 1.0 is allowed", "path": ["security_policy"]}
}
