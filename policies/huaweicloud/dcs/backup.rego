# METADATA
# title: DCS instance is not backed up
# description: Data that is flushed or lost cannot be restored.
# custom:
#   id: huaweicloud-dcs-backup
#   severity: low
#   resources: [huaweicloud_dcs_instance]
#   fix: Add a `backup_policy` block.
package rules.huaweicloud.dcs.backup

import data.driftgate.value

# `backup_at` is the older way to schedule backups, and a single node cannot have any.
deny contains finding if {
	not value.is_set(input.values, "backup_policy")
	not value.is_set(input.values, "backup_at")
	not contains(input.values.flavor, ".single.")
	finding := {"msg": "there is no backup policy"}
}
