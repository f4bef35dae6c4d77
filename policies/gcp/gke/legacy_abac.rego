# METADATA
# title: GKE cluster uses legacy authorization
# description: It gives service accounts and nodes sweeping rights that RBAC cannot take away.
# custom:
#   id: gcp-gke-legacy-abac
#   severity: high
#   resources: [google_container_cluster]
#   fix: Set `enable_legacy_abac = false`.
#   unsafe_mends: {enable_legacy_abac: false}
#   aliases: [CKV_GCP_7, GCP-0062 gke-use-rbac-permissions]
package rules.gcp.gke.legacy_abac

deny contains finding if {
	input.values.enable_legacy_abac == true
	finding := {"msg": "legacy attribute-based access control is on", "path": ["enable_legacy_abac"]}
}
