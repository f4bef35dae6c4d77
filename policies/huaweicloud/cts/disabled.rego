# METADATA
# title: CTS tracker is switched off
# description: What is done in the account leaves no audit trail.
# custom:
#   id: huaweicloud-cts-disabled
#   severity: high
#   resources: [huaweicloud_cts_tracker, huaweicloud_cts_data_tracker]
#   fix: Remove `enabled = false`.
#   mends: {enabled: true}
#   benchmarks: [Huawei Config cts-tracker-exists]
package rules.huaweicloud.cts.disabled

deny contains finding if {
	input.values.enabled == false
	finding := {"msg": "the tracker is switched off", "path": ["enabled"]}
}
