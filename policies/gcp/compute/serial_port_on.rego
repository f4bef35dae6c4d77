# METADATA
# title: Interactive serial console is on
# description: The console can be reached from any address, whatever the firewall says.
# custom:
#   id: gcp-compute-serial-port-on
#   severity: medium
#   resources:
#     - google_compute_instance
#     - google_compute_instance_from_template
#     - google_compute_instance_template
#     - google_compute_region_instance_template
#     - google_compute_project_metadata
#     - google_compute_project_metadata_item
#   fix: Remove `serial-port-enable` from the metadata, or set it to `false`.
#   unsafe_mends: {metadata.serial-port-enable: "false"}
#   benchmarks: [CIS GCP 3.0 4.5, CIS GCP 4.0 4.5]
#   aliases: [CKV_GCP_35, GCP-0032 compute-no-serial-port]
package rules.gcp.compute.serial_port_on

import data.driftgate.gcp.metadata

deny contains finding if {
	metadata.switch("serial-port-enable") == "on"
	finding := {"msg": "the serial console is on", "path": metadata.path("serial-port-enable")}
}
