# METADATA
# title: Public DNS zone is unsigned or weakly signed
# description: Resolvers cannot tell forged answers from real ones.
# custom:
#   id: gcp-dns-dnssec-off
#   severity: low
#   resources: [google_dns_managed_zone]
#   fix: Set `dnssec_config.state = "on"`, with an algorithm other than `rsasha1`.
#   mends: {dnssec_config.state: "on"}
#   benchmarks:
#     - {controls: [CIS GCP 3.0 3.3, CIS GCP 4.0 3.3], about: dnssec_config.state}
#     - {controls: [CIS GCP 3.0 3.4, CIS GCP 4.0 3.4], about: keySigning}
#     - {controls: [CIS GCP 3.0 3.5, CIS GCP 4.0 3.5], about: zoneSigning}
#   aliases: [CKV_GCP_16, CKV_GCP_17, GCP-0012 dns-no-rsa-sha1, GCP-0013 dns-enable-dnssec]
package rules.gcp.dns.dnssec_off

deny contains finding if {
	path := ["dnssec_config", 0, "state"]
	object.get(input.values, path, "") in {"", "off"}
	object.get(input.values, "visibility", "public") != "private"
	finding := {"msg": "DNSSEC is off", "path": path}
}

deny contains finding if {
	some index, spec in input.values.dnssec_config[0].default_key_specs
	spec.algorithm == "rsasha1"
	finding := {
		"msg": "a signing key uses RSASHA1",
		"path": ["dnssec_config", 0, "default_key_specs", index, "algorithm"],
		"about": object.get(spec, "key_type", "(unknown)"),
	}
}
