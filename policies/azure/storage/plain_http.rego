# METADATA
# title: Storage account accepts plain HTTP
# description: Data and SAS tokens can be read or changed on the way.
# custom:
#   id: azure-storage-plain-http
#   severity: medium
#   resources: [azurerm_storage_account]
#   fix: Set `https_traffic_only_enabled = true` (`enable_https_traffic_only` before azurerm 4).
#   unsafe_mends: {https_traffic_only_enabled: true, enable_https_traffic_only: true}
#   benchmarks: [CIS Azure 4.0 10.3.4, CIS Azure 3.0 4.1]
#   aliases: [CKV_AZURE_3, AZU-0008 storage-enforce-https, AZU-0059 storage-log-storage-encryption]
package rules.azure.storage.plain_http

# Late releases of azurerm 3 record both names.
switched_off := [name |
	some name in ["https_traffic_only_enabled", "enable_https_traffic_only"]
	input.values[name] == false
]

deny contains finding if {
	name := switched_off[0]
	finding := {"msg": "requests over plain HTTP are accepted", "path": [name]}
}
