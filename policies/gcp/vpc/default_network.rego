# METADATA
# title: Project gets the default network
# description: That network comes with firewall rules that open SSH and RDP to the internet.
# custom:
#   id: gcp-vpc-default-network
#   severity: medium
#   resources: [google_project]
#   fix: Set `auto_create_network = false`.
#   unsafe_mends: {auto_create_network: false}
#   benchmarks: [CIS GCP 3.0 3.1, CIS GCP 4.0 3.1]
#   aliases: [CKV_GCP_27, GCP-0010 iam-no-default-network]
package rules.gcp.vpc.default_network

deny contains finding if {
	object.get(input.values, "auto_create_network", true) == true
	finding := {"msg": "the default network is created", "path": ["auto_create_network"]}
}
