package driftgate.gcp.iam_test

import data.driftgate.gcp.iam

public_binding := {"role": "roles/editor", "members": ["group:ops@example.com", "allUsers"]}

private_binding := {"role": "roles/viewer", "members": ["group:ops@example.com"]}

policy(stage) := {
	"type": "google_folder_iam_policy",
	"stage": stage,
	"values": {"policy_data": json.marshal({"bindings": [public_binding]})},
	"related": {"documents": [{"values": {"binding": [private_binding]}}]},
}

test_public_member_of_a_binding_is_located if {
	binding := {"type": "google_folder_iam_binding"}
	grants := iam.public_grants(public_binding) with input as binding
	grants == [{"role": "roles/editor", "member": "allUsers", "path": ["members", 1]}]
}

test_state_is_judged_by_its_policy_text if {
	resource := policy("state")
	found := iam.role_findings({"roles/editor", "roles/viewer"}) with input as resource
	found == {{"msg": "roles/editor is granted on the whole folder", "path": ["policy_data"], "key": "roles/editor"}}
}

test_template_is_judged_by_its_data_source if {
	resource := policy("template")
	found := iam.role_findings({"roles/editor", "roles/viewer"}) with input as resource
	{finding.key | some finding in found} == {"roles/viewer"}
}

test_binding_with_no_members_grants_nothing if {
	binding := {"type": "google_folder_iam_binding", "values": {"role": "roles/editor", "members": []}}
	found := iam.role_findings({"roles/editor"}) with input as binding
	count(found) == 0
}
