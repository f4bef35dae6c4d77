# METADATA
# title: Bucket keeps no earlier versions
# description: An object that is overwritten or deleted is lost once the soft delete period is over.
# custom:
#   id: gcp-storage-versioning-off
#   severity: low
#   resources: [google_storage_bucket]
#   fix: Add a `versioning` block with `enabled = true`.
#   mends: {versioning.enabled: true}
#   aliases: [CKV_GCP_78, GCP-0078 storage-enable-bucket-versioning]
package rules.gcp.storage.versioning_off

deny contains finding if {
	path := ["versioning", 0, "enabled"]
	object.get(input.values, path, false) == false
	finding := {"msg": "versioning is off", "path": path}
}
