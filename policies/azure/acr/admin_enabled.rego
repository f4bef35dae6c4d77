# METADATA
# title: Container registry has its admin account on
# description: One shared password can push any image, and its use names nobody.
# custom:
#   id: azure-acr-admin-enabled
#   severity: medium
#   resources: [azurerm_container_registry]
#   fix: Set `admin_enabled = false`, and give clients the AcrPull or AcrPush role.
#   unsafe_mends: {admin_enabled: false}
#   aliases: [CKV_AZURE_137]
package rules.azure.acr.admin_enabled

deny contains finding if {
	input.values.admin_enabled == true
	finding := {"msg": "the admin account is on", "path": ["admin_enabled"]}
}
