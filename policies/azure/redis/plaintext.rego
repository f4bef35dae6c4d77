# METADATA
# title: Redis cache accepts plain text or TLS before 1.2
# description: The access key and the cached data can be read on the way.
# custom:
#   id: azure-redis-plaintext
#   severity: medium
#   resources: [azurerm_redis_cache]
#   fix: Set `non_ssl_port_enabled = false` (`enable_non_ssl_port` before azurerm 4) and `minimum_tls_version = "1.2"`.
#   aliases: [CKV_AZURE_91, CKV_AZURE_148]
package rules.azure.redis.plaintext

import data.driftgate.azure.tls

deny contains finding if {
	some name in ["non_ssl_port_enabled", "enable_non_ssl_port"]
	input.values[name] == true
	finding := {"msg": "the port without TLS is on", "path": [name], "key": "non_ssl_port_enabled"}
}

deny contains finding if some finding in tls.findings([], ["minimum_tls_version"])
