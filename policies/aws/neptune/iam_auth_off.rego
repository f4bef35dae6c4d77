# METADATA
# title: Neptune cluster asks for no login
# description: >-
#   Neptune has no passwords, so without IAM authentication whoever reaches its port can read and change the graph.
# custom:
#   id: aws-neptune-iam-auth-off
#   severity: medium
#   resources: [aws_neptune_cluster]
#   fix: Set `iam_database_authentication_enabled = true`, and have the clients sign their requests.
#   unsafe_mends: {iam_database_authentication_enabled: true}
#   benchmarks: [FSBP Neptune.7]
#   aliases: [CKV_AWS_359]
package rules.aws.neptune.iam_auth_off

import data.driftgate.setting

deny contains finding if finding := setting.off(["iam_database_authentication_enabled"], "IAM authentication is off")
