# METADATA
# title: Database server accepts TLS before 1.2
# description: TLS 1.0 and 1.1 have known weaknesses, and a client can be pushed down to them.
# custom:
#   id: azure-database-tls-weak
#   severity: medium
#   resources:
#     - azurerm_mssql_server
#     - azurerm_mssql_managed_instance
#     - azurerm_postgresql_server
#     - azurerm_mysql_server
#     - azurerm_mariadb_server
#     - azurerm_cosmosdb_account
#     - azurerm_mysql_flexible_server_configuration
#     - azurerm_postgresql_flexible_server_configuration
#   fix: >-
#     Set `minimum_tls_version = "1.2"` on SQL Server, and `ssl_minimal_tls_version_enforced = "TLS1_2"` on a
#     single server. On a flexible one, name no older version in `tls_version` or `ssl_min_protocol_version`.
#     On Cosmos DB, set `minimal_tls_version = "Tls12"`.
#   unsafe_mends: {minimum_tls_version: "1.2", ssl_minimal_tls_version_enforced: TLS1_2}
#   benchmarks:
#     - {controls: CIS Azure 3.0 5.3.2, resources: "azurerm_mysql_flexible_*"}
#   aliases: [CKV_AZURE_52, CKV_AZURE_54, CKV_AZURE_147, CKV2_AZURE_37, AZU-0026 database-secure-tls-policy]
package rules.azure.database.tls_weak

import data.driftgate.azure.tls

deny contains finding if {
	some finding in tls.findings([], ["minimum_tls_version", "minimal_tls_version", "ssl_minimal_tls_version_enforced"])
}

deny contains finding if {
	endswith(input.type, "_configuration")
	input.values.name in {"tls_version", "ssl_min_protocol_version"}
	some version in split(lower(input.values.value), ",")
	trim_space(version) in {"tlsv1", "tlsv1.1"}
	finding := {"msg": sprintf("%s admits TLS before 1.2", [input.values.name]), "path": ["value"]}
}

deny contains finding if {
	input.type in {"azurerm_mysql_server", "azurerm_postgresql_server"}
	finding := tls.old_default("ssl_minimal_tls_version_enforced")
}
