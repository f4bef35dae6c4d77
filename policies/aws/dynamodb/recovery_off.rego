# METADATA
# title: DynamoDB table has no point-in-time recovery
# description: Items that are deleted or overwritten cannot be restored.
# custom:
#   id: aws-dynamodb-recovery-off
#   severity: medium
#   resources: [aws_dynamodb_table]
#   fix: Set `enabled = true` in a `point_in_time_recovery` block.
#   mends: {point_in_time_recovery.enabled: true}
#   benchmarks: [FSBP DynamoDB.2]
#   aliases: [CKV_AWS_28, AWS-0024 dynamodb-enable-recovery]
package rules.aws.dynamodb.recovery_off

deny contains finding if {
	not input.values.point_in_time_recovery[0].enabled
	finding := {"msg": "point-in-time recovery is off", "path": ["point_in_time_recovery", 0, "enabled"]}
}
