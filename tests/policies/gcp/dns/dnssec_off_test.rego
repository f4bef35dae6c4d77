package rules.gcp.dns.dnssec_off_test

import data.rules.gcp.dns.dnssec_off as rule

test_signing_switched_off_fails if {
	resource := {
		"type": "google_dns_managed_zone",
		"stage": "state",
		"values": {
			"visibility": "public",
			"dnssec_config": [{"state": "off", "default_key_specs": [{"algorithm": "rsasha256"}]}],
		},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["dnssec_config", 0, "state"]}
}

test_zone_in_transfer_passes if {
	resource := {
		"type": "google_dns_managed_zone",
		"stage": "state",
		"values": {"visibility": "public", "dnssec_config": [{"state": "transfer"}]},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
