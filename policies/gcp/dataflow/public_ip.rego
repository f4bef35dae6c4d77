# METADATA
# title: Dataflow workers have public addresses
# description: Only the firewall then stands between the workers and the internet.
# custom:
#   id: gcp-dataflow-public-ip
#   severity: low
#   resources: [google_dataflow_job, google_dataflow_flex_template_job]
#   fix: Set `ip_configuration = "WORKER_IP_PRIVATE"`, in a subnet with Private Google Access.
#   unsafe_mends: {ip_configuration: WORKER_IP_PRIVATE}
#   aliases: [CKV_GCP_94]
package rules.gcp.dataflow.public_ip

import data.driftgate.setting

deny contains finding if {
	finding := setting.none_of(["ip_configuration"], "", ["WORKER_IP_PRIVATE"], "workers get public addresses")

	# A flex template also takes the option of its Java or Python pipeline.
	setting.get(["parameters", "usePublicIps"], "true") != "false"
	setting.get(["parameters", "no_use_public_ips"], "false") == "false"
}
