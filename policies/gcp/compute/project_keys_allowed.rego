# METADATA
# title: Instance accepts project-wide SSH keys
# description: One leaked key opens every such instance in the project.
# custom:
#   id: gcp-compute-project-keys-allowed
#   severity: low
#   resources:
#     - google_compute_instance
#     - google_compute_instance_from_template
#     - google_compute_instance_template
#     - google_compute_region_instance_template
#   fix: Set `block-project-ssh-keys` to `true` in `metadata`.
#   unsafe_mends: {metadata.block-project-ssh-keys: "true"}
#   benchmarks: [CIS GCP 3.0 4.3, CIS GCP 4.0 4.3]
#   aliases: [CKV_GCP_32, GCP-0030 compute-no-project-wide-ssh-keys]
package rules.gcp.compute.project_keys_allowed

import data.driftgate.gcp.metadata

# An instance made from a template inherits what it leaves out.
allowing := {"off"} if {
	input.type == "google_compute_instance_from_template"
} else := {"off", "unset"}

deny contains finding if {
	metadata.switch("block-project-ssh-keys") in allowing
	finding := {"msg": "project-wide SSH keys are not blocked", "path": metadata.path("block-project-ssh-keys")}
}
