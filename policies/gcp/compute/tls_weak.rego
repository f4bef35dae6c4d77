# METADATA
# title: SSL policy accepts TLS before 1.2
# description: TLS 1.0 and 1.1 have known weaknesses, and a client can be pushed down to them.
# custom:
#   id: gcp-compute-tls-weak
#   severity: medium
#   resources: [google_compute_ssl_policy, google_compute_region_ssl_policy]
#   fix: Set `min_tls_version = "TLS_1_2"`.
#   unsafe_mends: {min_tls_version: TLS_1_2}
#   benchmarks: [CIS GCP 3.0 3.9, CIS GCP 4.0 3.9]
#   aliases: [CKV_GCP_4, GCP-0039 compute-use-secure-tls-policy]
package rules.gcp.compute.tls_weak

# The restricted profile has no cipher that works with an older version.
deny contains finding if {
	version := object.get(input.values, "min_tls_version", "TLS_1_0")
	version in {"TLS_1_0", "TLS_1_1"}
	object.get(input.values, "profile", "COMPATIBLE") != "RESTRICTED"
	finding := {"msg": sprintf("the minimum version is %s", [version]), "path": ["min_tls_version"]}
}
