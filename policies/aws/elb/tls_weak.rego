# METADATA
# title: Load balancer accepts TLS below 1.2
# description: TLS 1.0 and 1.1 have known weaknesses and are withdrawn.
# custom:
#   id: aws-elb-tls-weak
#   severity: medium
#   resources: [aws_lb_listener, aws_load_balancer_policy, aws_lb_ssl_negotiation_policy]
#   fix: >-
#     Set `ssl_policy = "ELBSecurityPolicy-TLS13-1-2-2021-06"` or a later one. In a classic load balancer's policy, turn
#     on only `Protocol-TLSv1.2`.
#   unsafe_mends: {ssl_policy: ELBSecurityPolicy-TLS13-1-2-2021-06}
#   aliases: [CKV_AWS_103, CKV_AWS_213, CKV2_AWS_74, AWS-0047 elb-use-secure-tls-policy]
package rules.aws.elb.tls_weak

import data.driftgate.value

deny contains finding if {
	input.type == "aws_lb_listener"
	may_be_weak
	uses_tls
	name := value.or_default(input.values, "ssl_policy", "ELBSecurityPolicy-2016-08")
	is_weak(name)
	finding := {"msg": sprintf("%s admits TLS below 1.2", [name]), "path": ["ssl_policy"]}
}

deny contains finding if {
	some block in ["policy_attribute", "attribute"]
	some index, attribute in input.values[block]
	admits_old_protocol(attribute)
	finding := {"msg": sprintf("%s admits TLS below 1.2", [attribute.name]), "path": [block, index], "key": attribute.name}
}

admits_old_protocol(attribute) if {
	attribute.name in {"Protocol-SSLv2", "Protocol-SSLv3", "Protocol-TLSv1", "Protocol-TLSv1.1"}
	lower(attribute.value) == "true"
}

admits_old_protocol(attribute) if {
	attribute.name == "Reference-Security-Policy"
	is_weak(attribute.value)
}

# A strong policy passes whatever the protocol and the certificate are.
may_be_weak if {
	name := value.spelt(object.get(input.values, "ssl_policy", ""))
	not is_strong(name)
}

is_strong(name) if {
	name != ""
	not contains(name, "(unknown)")
	not is_weak(name)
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
