# METADATA
# title: Load balancer accepts TLS 1.0 or 1.1
# description: Both versions are retired and allow ciphers with known weaknesses.
# custom:
#   id: huaweicloud-elb-weak-tls
#   severity: medium
#   resources: [huaweicloud_elb_listener, huaweicloud_lb_listener, huaweicloud_elb_security_policy]
#   fix: Set `tls_ciphers_policy = "tls-1-2-strict"`, or leave only TLSv1.2 and TLSv1.3 in `protocols`.
#   unsafe_mends: {tls_ciphers_policy: tls-1-2-strict}
package rules.huaweicloud.elb.weak_tls

import data.driftgate.value

deny contains finding if {
	input.values.protocol in {"HTTPS", "TERMINATED_HTTPS"}
	value.is_unset(input.values, "security_policy_id")
	is_weak(object.get(input.values, "tls_ciphers_policy", ""))
	finding := {"msg": "the listener accepts TLS older than 1.2", "path": ["tls_ciphers_policy"]}
}

deny contains finding if {
	some index, protocol in input.values.protocols
	protocol in {"TLSv1", "TLSv1.1"}
	finding := {"msg": sprintf("the policy allows %s", [protocol]), "path": ["protocols", index], "key": protocol}
}

# The default is tls-1-0.
is_weak(policy) if policy in {"", "hybrid-policy-1-0"}

is_weak(policy) if strings.any_prefix_match(policy, ["tls-1-0", "tls-1-1"])
