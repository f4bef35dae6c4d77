package driftgate.gcp.datasets_test

import data.driftgate.gcp.datasets

test_only_public_groups_are_listed if {
	found := datasets.public_entries({"role": "READER", "special_group": "allAuthenticatedUsers"}, [])
	found == [{"role": "READER", "member": "allAuthenticatedUsers", "path": ["special_group"]}]
	datasets.public_entries({"role": "READER", "special_group": "projectReaders"}, []) == []
}
