# METADATA
# title: Storage account lets containers be made public
# description: One wrong setting on a container is then enough to publish its data.
# custom:
#   id: azure-storage-anonymous-allowed
#   severity: medium
#   resources: [azurerm_storage_account]
#   fix: Set `allow_nested_items_to_be_public = false`. It is true by default in azurerm 3 and 4.
#   unsafe_mends: {allow_nested_items_to_be_public: false, allow_blob_public_access: false}
#   benchmarks: [CIS Azure 4.0 10.3.9, CIS Azure 3.0 4.17]
#   aliases: [CKV_AZURE_190, CKV2_AZURE_47]
package rules.azure.storage.anonymous_allowed

import data.driftgate.provider

default setting := "allow_nested_items_to_be_public"

# The name in azurerm 2.
setting := "allow_blob_public_access" if "allow_blob_public_access" in object.keys(input.values)

deny contains finding if {
	is_allowed
	finding := {"msg": "containers may allow anonymous access", "path": [setting]}
}

is_allowed if input.values[setting] == true

is_allowed if {
	not setting in object.keys(input.values)
	provider.is_before(5)
	provider.is_before(3) == false
}
