# METADATA
# title: App Service accepts plain HTTP
# description: Session cookies and function keys can be read on the way.
# custom:
#   id: azure-appservice-plain-http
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
#     - azurerm_function_app_flex_consumption
#     - azurerm_logic_app_standard
#     - azurerm_app_service
#     - azurerm_app_service_slot
#     - azurerm_function_app
#     - azurerm_function_app_slot
#   fix: Set `https_only = true`.
#   unsafe_mends: {https_only: true}
#   benchmarks: [CIS Azure 3.0 9.1]
#   aliases:
#     - CKV_AZURE_14
#     - CKV_AZURE_70
#     - CKV_AZURE_153
#     - AZU-0004 appservice-enforce-https
#     - AZU-0072 appservice-web-app-https-only
package rules.azure.appservice.plain_http

import data.driftgate.value

deny contains finding if {
	value.is_off(input.values, "https_only")
	finding := {"msg": "plain HTTP is not redirected to HTTPS", "path": ["https_only"]}
}
