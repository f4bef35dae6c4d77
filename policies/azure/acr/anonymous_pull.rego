# METADATA
# title: Container registry allows anonymous pulls
# description: Anyone can download every image, with the code and secrets built into it.
# custom:
#   id: azure-acr-anonymous-pull
#   severity: high
#   resources: [azurerm_container_registry]
#   fix: Set `anonymous_pull_enabled = false`, and give clients the AcrPull role.
#   unsafe_mends: {anonymous_pull_enabled: false}
#   aliases: [CKV_AZURE_138]
package rules.azure.acr.anonymous_pull

deny contains finding if {
	input.values.anonymous_pull_enabled == true
	finding := {"msg": "images can be pulled without logging in", "path": ["anonymous_pull_enabled"]}
}
