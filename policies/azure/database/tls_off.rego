# METADATA
# title: Database server accepts unencrypted connections
# description: Passwords and query results can be read on the way.
# custom:
#   id: azure-database-tls-off
#   severity: medium
#   resources:
#     - azurerm_postgresql_server
#     - azurerm_mysql_server
#     - azurerm_mariadb_server
#     - azurerm_postgresql_flexible_server_configuration
#     - azurerm_mysql_flexible_server_configuration
#   fix: Set `ssl_enforcement_enabled = true`. On a flexible server, leave `require_secure_transport` on.
#   unsafe_mends: {ssl_enforcement_enabled: true, ssl_enforcement: Enabled}
#   benchmarks:
#     - {controls: CIS Azure 3.0 5.2.1, resources: "azurerm_postgresql_flexible_*"}
#     - {controls: CIS Azure 3.0 5.3.1, resources: "azurerm_mysql_flexible_*"}
#   aliases: [CKV_AZURE_28, CKV_AZURE_29, CKV_AZURE_47, AZU-0020 database-enable-ssl-enforcement]
package rules.azure.database.tls_off

deny contains finding if {
	input.values.ssl_enforcement_enabled == false
	finding := {"msg": "TLS is not enforced", "path": ["ssl_enforcement_enabled"]}
}

# The name in azurerm 1 and early releases of 2.
deny contains finding if {
	lower(input.values.ssl_enforcement) == "disabled"
	not "ssl_enforcement_enabled" in object.keys(input.values)
	finding := {"msg": "TLS is not enforced", "path": ["ssl_enforcement"]}
}

deny contains finding if {
	endswith(input.type, "_configuration")
	input.values.name == "require_secure_transport"
	lower(input.values.value) == "off"
	finding := {"msg": "require_secure_transport is off", "path": ["value"]}
}
