# METADATA
# title: CTS trace files cannot be verified
# description: An intruder can alter or delete archived traces without it showing.
# custom:
#   id: huaweicloud-cts-file-validation
#   severity: medium
#   resources: [huaweicloud_cts_tracker, huaweicloud_cts_data_tracker]
#   fix: Set `validate_file = true`.
#   mends: {validate_file: true}
#   benchmarks: [Huawei Config cts-support-validate-check]
package rules.huaweicloud.cts.file_validation

import data.driftgate.value

deny contains finding if {
	not input.values.validate_file
	value.is_set(input.values, "bucket_name")
	finding := {"msg": "trace files are not validated", "path": ["validate_file"]}
}
