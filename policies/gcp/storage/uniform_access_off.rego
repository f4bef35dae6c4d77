# METADATA
# title: Bucket honours per-object ACLs
# description: A single object can be made public without any trace in the IAM policy.
# custom:
#   id: gcp-storage-uniform-access-off
#   severity: medium
#   resources: [google_storage_bucket]
#   fix: Set `uniform_bucket_level_access = true`.
#   unsafe_mends: {uniform_bucket_level_access: true}
#   benchmarks: [CIS GCP 3.0 5.2, CIS GCP 4.0 5.2]
#   aliases: [CKV_GCP_29, GCP-0002 storage-enable-ubla]
package rules.gcp.storage.uniform_access_off

import data.driftgate.value

# Older providers call the setting bucket_policy_only.
deny contains finding if {
	value.is_off(input.values, "uniform_bucket_level_access")
	value.is_off(input.values, "bucket_policy_only")
	finding := {"msg": "uniform bucket-level access is off", "path": ["uniform_bucket_level_access"]}
}
