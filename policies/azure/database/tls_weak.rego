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
#   fix: >-
#     Set `minimum_tls_version = "1.2"` on SQL Server, and `ssl_minimal_tls_version_enforced = "TLS1_2"` on the
#     others.
#   aliases: [CKV_AZURE_52, CKV_AZURE_54, CKV_AZURE_147, AZU-0026 database-secure-tls-policy]
package rules.azure.database.tls_weak

import data.driftgate.azure.tls

deny contains finding if {
	some finding in tls.findings([], ["minimum_tls_version", "ssl_minimal_tls_version_enforced"])
}
