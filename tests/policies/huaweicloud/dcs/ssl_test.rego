package rules.huaweicloud.dcs.ssl_test

import data.rules.huaweicloud.dcs.ssl as rule

test_redis_7_in_state_fails if {
	resource := {"stage": "state", "values": {"engine": "Redis", "engine_version": "7.0", "ssl_enable": false}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["ssl_enable"]}
}

test_memcached_in_state_passes if {
	resource := {"stage": "state", "values": {"engine": "Memcached", "engine_version": "", "ssl_enable": false}}
	found := rule.deny with input as resource
	count(found) == 0
}
