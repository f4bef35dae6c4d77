# METADATA
# title: Redis cache accepts connections from every network
# description: Only the access key then stands between anyone and the cached data.
# custom:
#   id: azure-redis-public
#   severity: medium
#   resources: [azurerm_redis_cache, azurerm_managed_redis]
#   fix: >-
#     Set `public_network_access_enabled = false` and use a private endpoint, or add an `azurerm_redis_firewall_rule`.
#     On Managed Redis, set `public_network_access = "Disabled"`.
#   unsafe_mends: {public_network_access_enabled: false}
#   related:
#     rules: {types: [azurerm_redis_firewall_rule], by: redis_cache_name}
#   aliases: [CKV_AZURE_89]
package rules.azure.redis.public

import data.driftgate.azure.endpoint
import data.driftgate.value

default name := "public_network_access_enabled"

name := "public_network_access" if input.type == "azurerm_managed_redis"

deny contains finding if {
	endpoint.is_public
	value.is_unset(input.values, "subnet_id")
	every rule in input.related.rules {
		rule.type != "azurerm_redis_firewall_rule"
	}
	finding := {"msg": "the public endpoint has no firewall rule", "path": [name]}
}
