# METADATA
# title: CDN domain accepts TLS older than 1.2
# description: TLS 1.0 and 1.1 have known weaknesses, and a client can be forced down to them.
# custom:
#   id: huaweicloud-cdn-weak-tls
#   severity: low
#   resources: [huaweicloud_cdn_domain]
#   fix: Set `configs.https_settings.tls_version = "TLSv1.2,TLSv1.3"`.
#   unsafe_mends: {configs.https_settings.tls_version: "TLSv1.2,TLSv1.3"}
package rules.huaweicloud.cdn.weak_tls

import data.driftgate.value

deny contains finding if {
	https := input.values.configs[0].https_settings[0]
	https.https_enabled
	versions := value.or_default(https, "tls_version", "TLSv1.1,TLSv1.2,TLSv1.3")
	some version in ["TLSv1.0", "TLSv1.1"]
	contains(versions, version)
	finding := {
		"msg": sprintf("clients may use %s", [version]),
		"path": ["configs", 0, "https_settings", 0, "tls_version"],
		"key": version,
	}
}
