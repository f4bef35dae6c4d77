package rules.huaweicloud.obs.logging_test

import data.rules.huaweicloud.obs.logging as rule

test_empty_logging_fails if {
	resource := {"stage": "state", "values": {"logging": []}, "related": {"logged_buckets": []}}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["logging"]}
}

test_log_target_passes if {
	resource := {"stage": "state", "values": {"logging": []}, "related": {"logged_buckets": [{"values": {}}]}}
	found := rule.deny with input as resource
	count(found) == 0
}
