# METADATA
# title: App Service accepts TLS before 1.2
# description: TLS 1.0 and 1.1 have known weaknesses, and a client can be pushed down to them.
# custom:
#   id: azure-appservice-tls-weak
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
#   fix: Set `minimum_tls_version` and `scm_minimum_tls_version` in `site_config` to `"1.2"` or higher.
#   unsafe_mends:
#     site_config.minimum_tls_version: "1.2"
#     site_config.scm_minimum_tls_version: "1.2"
#     site_config.min_tls_version: "1.2"
#     site_config.scm_min_tls_version: "1.2"
#   benchmarks: [CIS Azure 3.0 9.4]
#   aliases: [CKV_AZURE_15, CKV_AZURE_145, CKV_AZURE_154, AZU-0006 appservice-use-secure-tls-policy]
package rules.azure.appservice.tls_weak

import data.driftgate.azure.tls

names := ["minimum_tls_version", "scm_minimum_tls_version", "min_tls_version", "scm_min_tls_version"]

deny contains finding if some finding in tls.findings(["site_config", 0], names)
