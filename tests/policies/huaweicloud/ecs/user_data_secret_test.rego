package rules.huaweicloud.ecs.user_data_secret_test

import data.rules.huaweicloud.ecs.user_data_secret as rule

test_cloud_config_password_fails if {
	resource := {
		"stage": "plan",
		"texts": [{"path": ["user_data"], "value": "#cloud-config\npassword: FAKE-1234\n"}],
	}
	found := rule.deny with input as resource
	{finding.key | some finding in found} == {"password"}
}

test_name_of_a_secret_passes if {
	resource := {
		"stage": "plan",
		"texts": [{"path": ["user_data"], "value": "export SECRET_ID=orders-database"}],
	}
	found := rule.deny with input as resource
	count(found) == 0
}
