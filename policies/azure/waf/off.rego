# METADATA
# title: Web application firewall policy is switched off
# description: The sites that it is attached to look protected, but no request is inspected.
# custom:
#   id: azure-waf-off
#   severity: medium
#   resources:
#     - azurerm_web_application_firewall_policy
#     - azurerm_cdn_frontdoor_firewall_policy
#     - azurerm_frontdoor_firewall_policy
#   fix: Set `enabled = true`, which is in `policy_settings` for an application gateway.
#   unsafe_mends: {enabled: true, policy_settings.enabled: true}
#   aliases: [CKV_AZURE_122, CKV_AZURE_123]
package rules.azure.waf.off

import data.driftgate.setting

deny contains finding if {
	some path in [["enabled"], ["policy_settings", 0, "enabled"]]
	finding := setting.turned_off(path, "the policy is switched off")
}
