# METADATA
# title: Database firewall admits the whole internet
# description: Only a password then stands between anyone and the data.
# custom:
#   id: azure-database-firewall-open
#   severity: critical
#   resources:
#     - azurerm_mssql_firewall_rule
#     - azurerm_sql_firewall_rule
#     - azurerm_postgresql_firewall_rule
#     - azurerm_postgresql_flexible_server_firewall_rule
#     - azurerm_mysql_firewall_rule
#     - azurerm_mysql_flexible_server_firewall_rule
#     - azurerm_mariadb_firewall_rule
#     - azurerm_cosmosdb_postgresql_firewall_rule
#     - azurerm_mongo_cluster_firewall_rule
#     - azurerm_synapse_firewall_rule
#   fix: Narrow `start_ip_address` and `end_ip_address` to the clients, or use a private endpoint.
#   related:
#     first: {types: [azurerm_public_ip, data.azurerm_public_ip, data.http], to: start_ip_address, outside: ignore}
#     last: {types: [azurerm_public_ip, data.azurerm_public_ip, data.http], to: end_ip_address, outside: ignore}
#   aliases: [CKV_AZURE_11, CKV2_AZURE_26, AZU-0029 database-no-public-firewall-access]
package rules.azure.database.firewall_open

# As wide as the narrowest CIDR that counts as the world, a /7.
world_size := 33554432

deny contains finding if {
	not is_one_host
	first := input.values.start_ip_address
	last := input.values.end_ip_address
	as_number(last) + 1 >= as_number(first) + world_size
	finding := {"msg": sprintf("every address from %s to %s is admitted", [first, last]), "path": ["start_ip_address"]}
}

# Both ends are the address of the same resource, which is not known before it exists.
is_one_host if {
	some first in input.related.first
	some last in input.related.last
	first.address == last.address
}

as_number(address) := number if {
	octets := [to_number(octet) | some octet in split(address, ".")]
	number := sum([octets[0] * 16777216, octets[1] * 65536, octets[2] * 256, octets[3]])
}
