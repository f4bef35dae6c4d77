# METADATA
# title: DCS instance is not backed up
# description: Data that is flushed or lost cannot be restored.
# custom:
#   id: huaweicloud-dcs-backup
#   severity: low
#   resources: [huaweicloud_dcs_instance]
#   fix: Add a `backup_policy` block.
#   related:
#     lookups: {types: [data.huaweicloud_dcs_flavors], to: flavor, outside: ignore}
package rules.huaweicloud.dcs.backup

import data.driftgate.value

# `backup_at` is the older way to schedule backups, and a single node cannot have any.
deny contains finding if {
	not value.is_set(input.values, "backup_policy")
	not value.is_set(input.values, "backup_at")
	not single_node
	finding := {"msg": "there is no backup policy"}
}

# A flavor that is looked up has no name until the plan, but the look-up usually gives the mode.
single_node := lookup.values.cache_mode == "single" if {
	lookup := input.related.lookups[0]
	value.is_set(lookup.values, "cache_mode")
} else := contains(input.values.flavor, ".single.")
