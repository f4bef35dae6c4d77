# METADATA
# title: OS Login is off
# description: SSH keys in metadata are not tied to IAM, so they keep working after their owner has left.
# custom:
#   id: gcp-compute-oslogin-off
#   severity: low
#   resources:
#     - google_compute_instance
#     - google_compute_instance_from_template
#     - google_compute_instance_template
#     - google_compute_region_instance_template
#     - google_compute_project_metadata
#     - google_compute_project_metadata_item
#   fix: Set `enable-oslogin` to `TRUE` in the project metadata, and do not override it on instances.
#   unsafe_mends: {metadata.enable-oslogin: "TRUE"}
#   benchmarks: [CIS GCP 3.0 4.4, CIS GCP 4.0 4.4]
#   aliases: [CKV_GCP_33, CKV_GCP_34, GCP-0036 compute-no-oslogin-override, GCP-0042 compute-project-level-oslogin]
package rules.gcp.compute.oslogin_off

import data.driftgate.gcp.metadata

deny contains finding if {
	metadata.switch("enable-oslogin") == "off"
	finding := {"msg": "OS Login is switched off", "path": metadata.path("enable-oslogin")}
}

# An instance inherits the setting, but a project has nothing to inherit it from.
deny contains finding if {
	input.type == "google_compute_project_metadata"
	metadata.switch("enable-oslogin") == "unset"
	finding := {"msg": "the project does not switch OS Login on", "path": metadata.path("enable-oslogin")}
}
