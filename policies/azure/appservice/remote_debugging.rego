# METADATA
# title: App Service has remote debugging on
# description: It opens a port through which a debugger can read the app's memory and run code in it.
# custom:
#   id: azure-appservice-remote-debugging
#   severity: high
#   resources:
#     - azurerm_linux_web_app
#     - azurerm_linux_web_app_slot
#     - azurerm_windows_web_app
#     - azurerm_windows_web_app_slot
#     - azurerm_linux_function_app
#     - azurerm_linux_function_app_slot
#     - azurerm_windows_function_app
#     - azurerm_windows_function_app_slot
#     - azurerm_function_app_flex_consumption
#     - azurerm_app_service
#     - azurerm_app_service_slot
#   fix: Set `site_config.remote_debugging_enabled = false`.
#   mends: {site_config.remote_debugging_enabled: false}
#   benchmarks: [CIS Azure 3.0 9.12]
#   aliases: [CKV_AZURE_72, CKV_AZURE_155]
package rules.azure.appservice.remote_debugging

import data.driftgate.setting

deny contains finding if finding := setting.on(["site_config", 0, "remote_debugging_enabled"], "remote debugging is on")
