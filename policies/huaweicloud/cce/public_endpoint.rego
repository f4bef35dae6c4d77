# METADATA
# title: Kubernetes API server has a public address
# description: A leaked credential or a flaw in the API server can be used from anywhere.
# custom:
#   id: huaweicloud-cce-public-endpoint
#   severity: high
#   resources: [huaweicloud_cce_cluster, huaweicloud_cce_autopilot_cluster]
#   fix: Remove `eip` or `eip_id`, and reach the API server over a VPN or a bastion.
#   benchmarks: [Huawei Config cce-endpoint-public-access]
package rules.huaweicloud.cce.public_endpoint

import data.driftgate.value

deny contains finding if {
	some name in ["eip", "eip_id"]
	value.is_set(input.values, name)
	finding := {"msg": "an EIP is bound to the API server", "path": [name]}
}
