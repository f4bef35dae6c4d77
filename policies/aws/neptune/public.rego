# METADATA
# title: Neptune instance has a public address
# description: One loose security group rule then puts the graph on the internet.
# custom:
#   id: aws-neptune-public
#   severity: high
#   resources: [aws_neptune_cluster_instance]
#   fix: Set `publicly_accessible = false`, and connect from inside the VPC.
#   unsafe_mends: {publicly_accessible: false}
#   aliases: [CKV_AWS_102]
package rules.aws.neptune.public

import data.driftgate.setting

deny contains finding if finding := setting.on(["publicly_accessible"], "the instance is publicly accessible")
