# METADATA
# title: Storage account accepts shared keys
# description: An account key gives full access, names no user and does not expire.
# custom:
#   id: azure-storage-shared-key-allowed
#   severity: low
#   resources: [azurerm_storage_account]
#   fix: Set `shared_access_key_enabled = false`, and give clients Entra ID roles.
#   unsafe_mends: {shared_access_key_enabled: false}
#   benchmarks: [CIS Azure 4.0 10.3.1.3]
#   aliases: [CKV2_AZURE_40]
package rules.azure.storage.shared_key_allowed

deny contains finding if {
	object.get(input.values, "shared_access_key_enabled", true) == true
	finding := {"msg": "account keys are accepted", "path": ["shared_access_key_enabled"]}
}
