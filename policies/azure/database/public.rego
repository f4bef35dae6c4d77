# METADATA
# title: Database server has a public endpoint
# description: One careless firewall rule then exposes it to the internet.
# custom:
#   id: azure-database-public
#   severity: medium
#   resources:
#     - azurerm_mssql_server
#     - azurerm_mssql_managed_instance
#     - azurerm_sql_server
#     - azurerm_postgresql_server
#     - azurerm_postgresql_flexible_server
#     - azurerm_mysql_server
#     - azurerm_mysql_flexible_server
#     - azurerm_mariadb_server
#   fix: >-
#     Set `public_network_access_enabled = false` (`public_network_access = "Disabled"` on a MySQL flexible server),
#     and use a private endpoint. Move an `azurerm_sql_server` to `azurerm_mssql_server` first. On a managed
#     instance, set `public_data_endpoint_enabled = false`.
#   unsafe_mends: {public_network_access_enabled: false, public_data_endpoint_enabled: false}
#   benchmarks:
#     - {controls: CIS Azure 3.0 5.1.7, resources: ["azurerm_mssql_*", azurerm_sql_server]}
#   aliases: [CKV_AZURE_48, CKV_AZURE_53, CKV_AZURE_68, CKV_AZURE_113, AZU-0022 database-no-public-access]
package rules.azure.database.public

import data.driftgate.azure.endpoint
import data.driftgate.setting
import data.driftgate.value

default name := "public_network_access_enabled"

name := "public_network_access" if input.type == "azurerm_mysql_flexible_server"

deny contains finding if {
	input.type != "azurerm_mssql_managed_instance"
	endpoint.is_public
	value.is_unset(input.values, "delegated_subnet_id")
	finding := {"msg": "public network access is on", "path": [name]}
}

deny contains finding if finding := setting.on(["public_data_endpoint_enabled"], "the public endpoint is on")
