# METADATA
# title: SQL database is not encrypted
# description: Its files and backups can be read by whoever gets a copy.
# custom:
#   id: azure-sql-unencrypted
#   severity: medium
#   resources: [azurerm_mssql_database]
#   fix: Set `transparent_data_encryption_enabled = true`.
#   mends: {transparent_data_encryption_enabled: true}
#   benchmarks: [CIS Azure 3.0 5.1.5]
#   aliases: [CKV2_AZURE_25]
package rules.azure.sql.unencrypted

import data.driftgate.setting

deny contains finding if {
	finding := setting.turned_off(["transparent_data_encryption_enabled"], "transparent data encryption is off")
}
