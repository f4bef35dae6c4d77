# METADATA
# title: Deleted blobs cannot be recovered
# description: A mistake or a stolen key destroys data for good.
# custom:
#   id: azure-storage-soft-delete-off
#   severity: medium
#   resources: [azurerm_storage_account]
#   fix: Add a `delete_retention_policy` block to `blob_properties`.
#   mends: {blob_properties.delete_retention_policy: {days: 7}}
#   benchmarks: [CIS Azure 4.0 10.2.1, CIS Azure 4.0 10.3.6, CIS Azure 3.0 4.10]
#   aliases: [CKV2_AZURE_38, AZU-0056 storage-blobs-soft-deletion-enabled]
package rules.azure.storage.soft_delete_off

deny contains finding if {
	path := ["blob_properties", 0, "delete_retention_policy"]
	count(object.get(input.values, path, [])) == 0
	object.get(input.values, "account_kind", "StorageV2") != "FileStorage"
	finding := {"msg": "deleted blobs are not retained", "path": path}
}
