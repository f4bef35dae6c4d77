package rules.azure.redis.plaintext_test

import data.rules.azure.redis.plaintext as rule

test_plain_port_and_old_tls_fails if {
	resource := {
		"type": "azurerm_redis_cache",
		"stage": "state",
		"values": {"non_ssl_port_enabled": true, "minimum_tls_version": "1.1"},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["minimum_tls_version"], ["non_ssl_port_enabled"]}
}

test_defaults_filled_in_passes if {
	resource := {
		"type": "azurerm_redis_cache",
		"stage": "state",
		"values": {"non_ssl_port_enabled": false, "minimum_tls_version": "1.2"},
	}
	found := rule.deny with input as resource
	count(found) == 0
}
