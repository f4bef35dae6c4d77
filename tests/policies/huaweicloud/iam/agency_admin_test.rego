package rules.huaweicloud.iam.agency_admin_test

import data.rules.huaweicloud.iam.agency_admin as rule

test_enterprise_project_role_in_state_fails if {
	resource := {
		"stage": "state",
		"values": {"domain_roles": [], "enterprise_project_roles": [{"roles": ["Tenant Guest", "te_admin"]}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["enterprise_project_roles", 0, "roles", 1]}
}

test_guest_in_state_passes if {
	resource := {"stage": "state", "values": {"domain_roles": ["Tenant Guest"], "project_role": []}}
	found := rule.deny with input as resource
	count(found) == 0
}
