# METADATA
# title: Spanner database can be destroyed by a plan
# description: One mistaken change deletes its data.
# custom:
#   id: gcp-spanner-deletion-protection-off
#   severity: low
#   resources: [google_spanner_database]
#   fix: >-
#     Remove `deletion_protection = false`, or set `enable_drop_protection = true`, which holds outside Terraform too.
#   mends: {deletion_protection: true}
#   aliases: [CKV_GCP_119, CKV_GCP_120]
package rules.gcp.spanner.deletion_protection_off

import data.driftgate.gcp.deletion
import data.driftgate.value

deny contains finding if {
	finding := deletion.protection_off
	value.is_off(input.values, "enable_drop_protection")
}
