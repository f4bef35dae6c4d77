package driftgate.gcp.buckets_test

import data.driftgate.gcp.buckets

grants(values, prevention) := found if {
	bucket := {"values": {"public_access_prevention": prevention}}
	acl := {"type": "google_storage_bucket_acl", "related": {"buckets": [bucket]}}
	found := buckets.public_grants(values) with input as acl
}

test_role_entities_are_split if {
	found := grants({"role_entity": ["OWNER:project-owners-1", "WRITER:allUsers"]}, "inherited")
	found == [{"role": "WRITER", "member": "allUsers", "path": ["role_entity", 1]}]
}

test_predefined_acls_are_spelt_out if {
	found := grants({"predefined_acl": "private", "default_acl": "authenticatedRead"}, "inherited")
	found == [{"role": "READER", "member": "allAuthenticatedUsers", "path": ["default_acl"]}]
}

test_public_access_prevention_voids_grants if grants({"predefined_acl": "publicRead"}, "enforced") == []
