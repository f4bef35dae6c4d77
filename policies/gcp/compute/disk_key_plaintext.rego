# METADATA
# title: Disk encryption key is written in the template
# description: Everyone who can read the repository has the key.
# custom:
#   id: gcp-compute-disk-key-plaintext
#   severity: high
#   resources:
#     - google_compute_disk
#     - google_compute_region_disk
#     - google_compute_snapshot
#     - google_compute_image
#     - google_compute_instance_from_template
#     - google_compute_instance
#     - google_compute_instance_template
#     - google_compute_region_instance_template
#   fix: >-
#     Use a Cloud KMS key through `kms_key_self_link`, or supply the raw key from a sensitive variable with no
#     default.
#   stages: [template, plan]
#   aliases: [GCP-0037 compute-disk-encryption-no-plaintext-key]
package rules.gcp.compute.disk_key_plaintext

deny contains finding if {
	some literal in input.literals
	name := literal.path[count(literal.path) - 1]
	name in {"raw_key", "disk_encryption_key_raw"}
	not literal.path[0] in {"labels", "metadata"}
	finding := {"msg": sprintf("%s is written in the template", [name]), "path": literal.path}
}
