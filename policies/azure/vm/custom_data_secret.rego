# METADATA
# title: Start-up data of a virtual machine holds a secret
# description: It is stored in the clear in the repository and the state, and left on the machine.
# custom:
#   id: azure-vm-custom-data-secret
#   severity: high
#   resources:
#     - azurerm_linux_virtual_machine
#     - azurerm_windows_virtual_machine
#     - azurerm_linux_virtual_machine_scale_set
#     - azurerm_windows_virtual_machine_scale_set
#     - azurerm_orchestrated_virtual_machine_scale_set
#     - azurerm_virtual_machine
#     - azurerm_virtual_machine_scale_set
#   fix: >-
#     Take the secret out of `custom_data` and `user_data`, rotate it, and fetch it from Key Vault with a managed
#     identity.
#   stages: [template, plan]
#   aliases: [CKV_AZURE_45, AZU-0037 compute-no-secrets-in-custom-data]
package rules.azure.vm.custom_data_secret

import data.driftgate.secrets

deny contains finding if {
	some path in [["custom_data"], ["user_data"], ["user_data_base64"], ["os_profile", 0, "custom_data"]]
	some finding in secrets.script_findings(path)
}
