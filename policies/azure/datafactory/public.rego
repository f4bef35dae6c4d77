# METADATA
# title: Data factory has a public endpoint
# description: An integration runtime with a stolen key can join it from anywhere.
# custom:
#   id: azure-datafactory-public
#   severity: low
#   resources: [azurerm_data_factory]
#   fix: Set `public_network_enabled = false`, and use a private endpoint.
#   unsafe_mends: {public_network_enabled: false}
#   aliases: [CKV_AZURE_104, AZU-0035 datafactory-no-public-access]
package rules.azure.datafactory.public

deny contains finding if {
	object.get(input.values, "public_network_enabled", true) == true
	finding := {"msg": "public network access is on", "path": ["public_network_enabled"]}
}
