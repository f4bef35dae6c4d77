# METADATA
# title: App Service accepts deployments over plain FTP
# description: The deployment password can be read on the way, and it lets its holder replace the code.
# custom:
#   id: azure-appservice-plain-ftp
#   severity: medium
#   resources:
#     - azurerm_linux_web_app
#     - azurerm_linux_web_app_slot
#     - azurerm_windows_web_app
#     - azurerm_windows_web_app_slot
#     - azurerm_linux_function_app
#     - azurerm_linux_function_app_slot
#     - azurerm_windows_function_app
#     - azurerm_windows_function_app_slot
#     - azurerm_logic_app_standard
#     - azurerm_app_service
#     - azurerm_app_service_slot
#     - azurerm_function_app
#     - azurerm_function_app_slot
#   fix: Set `site_config.ftps_state` to `"Disabled"` or `"FtpsOnly"`.
#   unsafe_mends: {site_config.ftps_state: FtpsOnly}
#   benchmarks: [CIS Azure 3.0 9.3]
#   aliases: [CKV_AZURE_78, AZU-0071 appservice-enforce-ftps]
package rules.azure.appservice.plain_ftp

import data.driftgate.setting

deny contains finding if {
	input.values.site_config[0].ftps_state == "AllAllowed"
	finding := {"msg": "FTP without TLS is allowed", "path": ["site_config", 0, "ftps_state"]}
}

# The newer types switch FTP off by default, in every version of the provider. These do not.
deny contains finding if {
	regex.match(`^azurerm_(app_service|function_app|logic_app_standard)(_slot)?$`, input.type)
	finding := setting.unset(["site_config", 0, "ftps_state"], "FTP without TLS is allowed by default")
}
