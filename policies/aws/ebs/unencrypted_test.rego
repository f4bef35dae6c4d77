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
