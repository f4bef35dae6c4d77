# METADATA
# title: Dataproc nodes have public addresses
# description: Only the firewall then stands between the internet and Hadoop, which asks for no login.
# custom:
#   id: gcp-dataproc-public-ip
#   severity: low
#   resources: [google_dataproc_cluster]
#   fix: Set `internal_ip_only = true` in `cluster_config.gce_cluster_config`.
#   unsafe_mends: {cluster_config.gce_cluster_config.internal_ip_only: true}
#   aliases: [CKV_GCP_103]
package rules.gcp.dataproc.public_ip

import data.driftgate.setting

deny contains finding if {
	path := ["cluster_config", 0, "gce_cluster_config", 0, "internal_ip_only"]
	finding := setting.off(path, "the nodes are not kept to internal addresses")
	has_no_private_default
}

# From image 2.2 on, the service keeps a cluster with no network settings at all to internal addresses.
has_no_private_default if {
	count(input.values.cluster_config[0].gce_cluster_config) > 0
} else if {
	strings.any_prefix_match(input.values.cluster_config[0].software_config[0].image_version, ["1.", "2.0", "2.1"])
}
