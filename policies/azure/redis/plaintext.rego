# METADATA
# title: Redis cache accepts plain text or TLS before 1.2
# description: The access key and the cached data can be read on the way.
# custom:
#   id: azure-redis-plaintext
#   severity: medium
#   resources: [azurerm_redis_cache, azurerm_managed_redis, azurerm_redis_enterprise_database]
#   fix: >-
#     Set `non_ssl_port_enabled = false` (`enable_non_ssl_port` before azurerm 4) and `minimum_tls_version = "1.2"`.
#     On Managed Redis and Redis Enterprise, set `client_protocol = "Encrypted"`.
#   unsafe_mends:
#     non_ssl_port_enabled: false
#     enable_non_ssl_port: false
#     minimum_tls_version: "1.2"
#     client_protocol: Encrypted
#     default_database.client_protocol: Encrypted
#   aliases: [CKV_AZURE_91, CKV_AZURE_148]
package rules.azure.redis.plaintext

import data.driftgate.azure.tls
import data.driftgate.setting

deny contains finding if {
	some name in ["non_ssl_port_enabled", "enable_non_ssl_port"]
	input.values[name] == true
	finding := {"msg": "the port without TLS is on", "path": [name], "key": "non_ssl_port_enabled"}
}

deny contains finding if some finding in tls.findings([], ["minimum_tls_version"])

deny contains finding if {
	input.type == "azurerm_redis_cache"
	finding := tls.old_default("minimum_tls_version")
}

deny contains finding if {
	some path in [["client_protocol"], ["default_database", 0, "client_protocol"]]
	finding := setting.one_of(path, "Encrypted", {"Plaintext"}, "clients connect without TLS")
}
