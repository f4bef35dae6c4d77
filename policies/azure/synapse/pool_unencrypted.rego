# METADATA
# title: Synapse SQL pool is not encrypted
# description: Its files and backups lack the transparent data encryption that SQL databases have by default.
# custom:
#   id: azure-synapse-pool-unencrypted
#   severity: medium
#   resources: [azurerm_synapse_sql_pool]
#   fix: Set `data_encrypted = true`.
#   mends: {data_encrypted: true}
#   aliases: [CKV_AZURE_241]
package rules.azure.synapse.pool_unencrypted

import data.driftgate.setting
import data.driftgate.stage

deny contains finding if {
	finding := setting.off(["data_encrypted"], "transparent data encryption is off")
	has_own_setting
}

# A restored pool starts with the setting of its source.
has_own_setting if {
	stage.is_deployed(input)
} else if {
	"data_encrypted" in object.keys(input.values)
} else if {
	setting.get(["create_mode"], "Default") == "Default"
}
