# METADATA
# title: Defender for Cloud plan is off
# description: The free tier does not detect attacks on that kind of resource.
# custom:
#   id: azure-defender-off
#   severity: medium
#   resources: [azurerm_security_center_subscription_pricing]
#   fix: Set `tier = "Standard"`.
#   aliases: [CKV_AZURE_19, AZU-0045 securitycenter-enable-standard-subscription]
package rules.azure.defender.off

deny contains finding if {
	input.values.tier == "Free"
	finding := {"msg": "the plan is on the free tier", "path": ["tier"]}
}
