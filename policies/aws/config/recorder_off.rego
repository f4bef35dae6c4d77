# METADATA
# title: AWS Config recorder is stopped
# description: Changes to resources are not recorded, and Config rules no longer judge them.
# custom:
#   id: aws-config-recorder-off
#   severity: medium
#   resources: [aws_config_configuration_recorder_status]
#   fix: Set `is_enabled = true`.
#   mends: {is_enabled: true}
#   aliases: [CKV2_AWS_45]
package rules.aws.config.recorder_off

import data.driftgate.setting

deny contains finding if {
	finding := setting.off(["is_enabled"], "the recorder is stopped")
}
