package driftgate.gcp.metadata_test

import data.driftgate.gcp.metadata

on_instance(entries) := position if {
	instance := {"type": "google_compute_instance", "values": {"metadata": entries}}
	position := metadata.switch("enable-oslogin") with input as instance
}

test_every_spelling_of_yes_is_on if {
	every text in ["true", "TRUE", "1", "Y", "Yes"] {
		on_instance({"enable-oslogin": text}) == "on"
	}
}

test_other_text_is_off if on_instance({"enable-oslogin": "FALSE"}) == "off"

test_missing_key_is_unset if on_instance({"team": "shop"}) == "unset"

test_item_speaks_for_its_own_key_only if {
	item := {"type": "google_compute_project_metadata_item", "values": {"key": "enable-oslogin", "value": "1"}}
	own := metadata.switch("enable-oslogin") with input as item
	own == "on"
	not metadata.switch("serial-port-enable") with input as item
}
