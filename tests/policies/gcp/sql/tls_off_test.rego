package rules.gcp.sql.tls_off_test

import data.rules.gcp.sql.tls_off as rule

test_default_read_back_fails if {
	resource := {
		"type": "google_sql_database_instance",
		"stage": "state",
		"values": {"settings": [{
			"tier": "db-g1-small",
			"ip_configuration": [{"ssl_mode": "ALLOW_UNENCRYPTED_AND_ENCRYPTED"}],
		}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["settings", 0, "ip_configuration", 0, "ssl_mode"]}
}

test_client_certificates_passes if {
	resource := {
		"type": "google_sql_database_instance",
		"stage": "state",
		"values": {"settings": [{
			"tier": "db-g1-small",
			"ip_configuration": [{"ssl_mode": "TRUSTED_CLIENT_CERTIFICATE_REQUIRED"}],
		}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
