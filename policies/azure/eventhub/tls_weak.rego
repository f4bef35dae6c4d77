# METADATA
# title: Event Hubs namespace accepts TLS before 1.2
# description: TLS 1.0 and 1.1 have known weaknesses, and a client can be pushed down to them.
# custom:
#   id: azure-eventhub-tls-weak
#   severity: medium
#   resources: [azurerm_eventhub_namespace]
#   fix: Set `minimum_tls_version = "1.2"`.
#   unsafe_mends: {minimum_tls_version: "1.2"}
#   aliases: [CKV_AZURE_223]
package rules.azure.eventhub.tls_weak

import data.driftgate.azure.tls

deny contains finding if some finding in tls.findings([], ["minimum_tls_version"])
