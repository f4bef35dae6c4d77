# METADATA
# title: Bigtable instance can be destroyed by a plan
# description: One mistaken change deletes every table in it.
# custom:
#   id: gcp-bigtable-deletion-protection-off
#   severity: low
#   resources: [google_bigtable_instance]
#   fix: Remove `deletion_protection = false`.
#   mends: {deletion_protection: true}
#   aliases: [CKV_GCP_122]
package rules.gcp.bigtable.deletion_protection_off

import data.driftgate.gcp.deletion

deny contains finding if finding := deletion.protection_off
