# METADATA
# title: Neptune cluster is not protected from deletion
# description: One mistaken command or plan can destroy it.
# custom:
#   id: aws-neptune-deletion-protection-off
#   severity: low
#   resources: [aws_neptune_cluster]
#   fix: Set `deletion_protection = true`.
#   mends: {deletion_protection: true}
#   benchmarks: [FSBP Neptune.4]
#   aliases: [CKV2_AWS_58]
package rules.aws.neptune.deletion_protection_off

import data.driftgate.setting

deny contains finding if finding := setting.off(["deletion_protection"], "deletion protection is off")
