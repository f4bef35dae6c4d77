# METADATA
# title: Storage account accepts TLS before 1.2
# description: TLS 1.0 and 1.1 have known weaknesses, and a client can be pushed down to them.
# custom:
#   id: azure-storage-tls-weak
#   severity: medium
#   resources: [azurerm_storage_account]
#   fix: Set `min_tls_version = "TLS1_2"`.
#   unsafe_mends: {min_tls_version: TLS1_2}
#   benchmarks: [CIS Azure 4.0 10.3.7, CIS Azure 3.0 4.15]
#   aliases: [CKV_AZURE_44, AZU-0011 storage-use-secure-tls-policy, AZU-0059 storage-log-storage-encryption]
package rules.azure.storage.tls_weak

import data.driftgate.azure.tls

deny contains finding if some finding in tls.findings([], ["min_tls_version"])

deny contains finding if finding := tls.old_default("min_tls_version")
