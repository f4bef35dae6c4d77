# METADATA
# title: GKE cluster accepts a static credential
# description: A client certificate or password bypasses IAM and is hard to revoke.
# custom:
#   id: gcp-gke-legacy-auth
#   severity: medium
#   resources: [google_container_cluster]
#   fix: In `master_auth`, set `issue_client_certificate = false` and remove `username` and `password`.
#   unsafe_mends: {master_auth.client_certificate_config.issue_client_certificate: false}
#   aliases: [CKV_GCP_13, GCP-0064 gke-no-legacy-authentication]
package rules.gcp.gke.legacy_auth

deny contains finding if {
	path := ["master_auth", 0, "client_certificate_config", 0, "issue_client_certificate"]
	object.get(input.values, path, false) == true
	finding := {"msg": "a client certificate is issued", "path": path}
}

# Providers before version 4 offer basic authentication, which an empty user name switches off.
deny contains finding if {
	input.values.master_auth[0].username != ""
	finding := {"msg": "basic authentication is on", "path": ["master_auth", 0, "username"]}
}
