# METADATA
# title: Key vault can be purged
# description: Purging a key destroys it at once, and with it all the data that it encrypts.
# custom:
#   id: azure-keyvault-purge-protection-off
#   severity: medium
#   resources: [azurerm_key_vault]
#   fix: Set `purge_protection_enabled = true`. It cannot be switched off again.
#   unsafe_mends: {purge_protection_enabled: true}
#   benchmarks: [CIS Azure 4.0 9.3.5, CIS Azure 3.0 3.3.5]
#   aliases: [CKV_AZURE_42, CKV_AZURE_110, AZU-0016 keyvault-no-purge]
package rules.azure.keyvault.purge_protection_off

import data.driftgate.value

deny contains finding if {
	value.is_off(input.values, "purge_protection_enabled")
	finding := {"msg": "purge protection is off", "path": ["purge_protection_enabled"]}
}
