package rules.aws.ebs.unencrypted_test

import data.rules.aws.ebs.unencrypted as rule

account_default := {"defaults": [{"values": {"enabled": true}}]}

test_unencrypted_volume_in_state_fails_despite_the_account_default if {
	volume := {"stage": "state", "values": {"encrypted": false}, "related": account_default}
	found := rule.deny with input as volume
	found == {{"msg": "the volume is not encrypted", "path": ["encrypted"]}}
}

test_encrypted_volume_in_state_passes if {
	volume := {"stage": "state", "values": {"encrypted": true}, "related": {"defaults": []}}
	found := rule.deny with input as volume
	count(found) == 0
}

test_existing_volume_is_not_saved_by_the_default if {
	resource := {
		"stage": "plan",
		"type": "aws_ebs_volume",
		"values": {"id": "vol-1", "encrypted": false},
		"related": {"defaults": [{"values": {"enabled": true}}]},
	}
	found := rule.deny with input as resource
	{finding.path | some finding in found} == {["encrypted"]}
}
