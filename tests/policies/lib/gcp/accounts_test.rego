package driftgate.gcp.accounts_test

import data.driftgate.gcp.accounts

test_unset_alias_and_email_are_the_default if {
	every email in ["", "default", "1234-compute@developer.gserviceaccount.com"] {
		accounts.is_default(email)
	}
}

test_own_account_is_not_the_default_even_beside_the_data_source if {
	cluster := {"stage": "template", "related": {"defaults": [{"values": {}}]}}
	not accounts.is_default("compute@shop-prod.iam.gserviceaccount.com") with input as cluster
}
