# METADATA
# title: Storage container can be read anonymously
# description: Anyone who knows or guesses the address can download its blobs.
# custom:
#   id: azure-storage-container-public
#   severity: high
#   resources: [azurerm_storage_container]
#   fix: Set `container_access_type = "private"`, and share blobs with SAS tokens or role assignments.
#   unsafe_mends: {container_access_type: private}
#   related:
#     accounts: {types: [azurerm_storage_account], to: [storage_account_id, storage_account_name], outside: ignore}
#   aliases: [CKV_AZURE_34, CKV2_AZURE_8, AZU-0007 storage-no-public-access]
package rules.azure.storage.container_public

deny contains finding if {
	access := input.values.container_access_type
	access in {"blob", "container"}
	not forbidden_by_account
	finding := {"msg": sprintf("anonymous %s access is on", [access]), "path": ["container_access_type"]}
}

forbidden_by_account if {
	some account in input.related.accounts
	some name in ["allow_nested_items_to_be_public", "allow_blob_public_access"]
	account.values[name] == false
}
