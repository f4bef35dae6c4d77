# METADATA
# title: Load balancer accepts TLS below 1.2
# description: TLS 1.0 and 1.1 have known weaknesses and are withdrawn.
# custom:
#   id: aws-elb-tls-weak
#   severity: medium
#   resources: [aws_lb_listener]
#   fix: Set `ssl_policy = "ELBSecurityPolicy-TLS13-1-2-2021-06"` or a later one.
#   aliases: [CKV_AWS_103, CKV2_AWS_74, AWS-0047 elb-use-secure-tls-policy]
package rules.aws.elb.tls_weak

import data.driftgate.value

deny contains finding if {
	uses_tls
	name := value.or_default(input.values, "ssl_policy", "ELBSecurityPolicy-2016-08")
	is_weak(name)
	finding := {"msg": sprintf("%s admits TLS below 1.2", [name]), "path": ["ssl_policy"]}
}

uses_tls if {
	value.is_set(input.values, "certificate_arn")
} else if {
	upper(input.values.protocol) in {"HTTPS", "TLS"}
}

# The oldest policies are named by their date alone.
is_weak(name) if strings.any_prefix_match(name, ["ELBSecurityPolicy-201", "ELBSecurityPolicy-FS-201"])

is_weak(name) if {
	some version in ["-1-0-", "-1-1-"]
	contains(name, version)
}
