# METADATA
# title: WAF domain accepts TLS older than 1.2
# description: TLS 1.0 and 1.1 have known weaknesses, and a client can be forced down to them.
# custom:
#   id: huaweicloud-waf-weak-tls
#   severity: low
#   resources: [huaweicloud_waf_domain, huaweicloud_waf_dedicated_domain]
#   fix: Set `tls = "TLS v1.2"`.
#   unsafe_mends: {tls: "TLS v1.2"}
package rules.huaweicloud.waf.weak_tls

deny contains finding if {
	object.get(input.values, "tls", "") in {"", "TLS v1.0", "TLS v1.1"}
	some server in input.values.server
	server.client_protocol == "HTTPS"
	finding := {"msg": "clients may use TLS older than 1.2", "path": ["tls"]}
}
