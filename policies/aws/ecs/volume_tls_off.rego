# METADATA
# title: ECS task mounts EFS without TLS
# description: Files cross the network in the clear.
# custom:
#   id: aws-ecs-volume-tls-off
#   severity: medium
#   resources: [aws_ecs_task_definition]
#   fix: Set `transit_encryption = "ENABLED"` in `efs_volume_configuration`.
#   unsafe_mends: {volume.efs_volume_configuration.transit_encryption: ENABLED}
#   aliases: [CKV_AWS_97, AWS-0035 ecs-enable-in-transit-encryption]
package rules.aws.ecs.volume_tls_off

import data.driftgate.setting

deny contains finding if {
	some index, volume in input.values.volume
	some _ in volume.efs_volume_configuration
	path := ["volume", index, "efs_volume_configuration", 0, "transit_encryption"]
	finding := setting.none_of(path, "DISABLED", {"ENABLED"}, "the volume is mounted without TLS")
}
