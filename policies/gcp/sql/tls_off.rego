# METADATA
# title: Cloud SQL instance accepts unencrypted connections
# description: Passwords and query results can be read on the way.
# custom:
#   id: gcp-sql-tls-off
#   severity: medium
#   resources: [google_sql_database_instance]
#   fix: Set `ssl_mode = "ENCRYPTED_ONLY"` in `settings.ip_configuration`.
#   unsafe_mends: {settings.ip_configuration.ssl_mode: ENCRYPTED_ONLY}
#   benchmarks: [CIS GCP 3.0 6.4, CIS GCP 4.0 6.4]
#   aliases: [CKV_GCP_6, GCP-0015 sql-encrypt-in-transit-data]
package rules.gcp.sql.tls_off

import data.driftgate.value

# Older providers have require_ssl. Connectors always encrypt, so requiring them is enough too.
deny contains finding if {
	settings := input.values.settings[0]
	addressing := value.block(settings, "ip_configuration")
	object.get(addressing, "ssl_mode", "") in {"", "ALLOW_UNENCRYPTED_AND_ENCRYPTED"}
	value.is_off(addressing, "require_ssl")
	object.get(settings, "connector_enforcement", "") != "REQUIRED"
	finding := {"msg": "TLS is not required", "path": ["settings", 0, "ip_configuration", 0, "ssl_mode"]}
}
