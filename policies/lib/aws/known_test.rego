package driftgate.aws.known_test

import data.driftgate.aws.known

test_text_spells_any_value if {
	known.text("repo:acme/*") == "repo:acme/*"
	contains(known.text({"Federated": ["example.com"]}), "example.com")
}

test_resolved_members_are_kept if known.members([{"values": {}}]) == [{"values": {}}]
