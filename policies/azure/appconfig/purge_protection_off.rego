# METADATA
# title: App Configuration store can be purged
# description: A deleted store can then be destroyed at once, with every setting in it.
# custom:
#   id: azure-appconfig-purge-protection-off
#   severity: low
#   resources: [azurerm_app_configuration]
#   fix: Set `purge_protection_enabled = true`. It cannot be switched off again.
#   unsafe_mends: {purge_protection_enabled: true}
#   aliases: [CKV_AZURE_187]
package rules.azure.appconfig.purge_protection_off

import data.driftgate.setting

deny contains finding if {
	finding := setting.off(["purge_protection_enabled"], "purge protection is off")
	input.values.sku == "standard"
}
