# METADATA
# title: CSS cluster takes no snapshots
# description: An index that is deleted or damaged cannot be restored.
# custom:
#   id: huaweicloud-css-snapshots
#   severity: low
#   resources: [huaweicloud_css_cluster]
#   fix: Add a `backup_strategy` block, or a `huaweicloud_css_snapshot_setting` for the cluster.
#   related:
#     settings: {types: [huaweicloud_css_snapshot_setting], by: cluster_id}
package rules.huaweicloud.css.snapshots

import data.driftgate.value

deny contains finding if {
	not value.is_set(input.values, "backup_strategy")
	not value.has_member(input.related.settings)
	finding := {"msg": "no snapshots are set up"}
}
