# METADATA
# title: CTS traces are not archived
# description: The service drops them after a week, before most intrusions are noticed.
# custom:
#   id: huaweicloud-cts-no-archive
#   severity: medium
#   resources: [huaweicloud_cts_tracker]
#   fix: Set `bucket_name`, or `lts_enabled = true`.
#   benchmarks: [Huawei Config cts-lts-enable]
package rules.huaweicloud.cts.no_archive

import data.driftgate.value

deny contains finding if {
	value.is_off(input.values, "lts_enabled")
	value.is_unset(input.values, "bucket_name")
	finding := {"msg": "traces go to neither OBS nor LTS", "path": ["bucket_name"]}
}
