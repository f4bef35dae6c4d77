# METADATA
# title: ElastiCache group is not encrypted at rest
# description: Whoever gets hold of its disks or backups can read the data.
# custom:
#   id: aws-elasticache-unencrypted
#   severity: medium
#   resources: [aws_elasticache_replication_group]
#   fix: Set `at_rest_encryption_enabled = true`. An existing group is replaced.
#   unsafe_mends: {at_rest_encryption_enabled: true}
#   benchmarks: [FSBP ElastiCache.4]
#   aliases: [CKV_AWS_29, AWS-0045 elasticache-enable-at-rest-encryption]
package rules.aws.elasticache.unencrypted

import data.driftgate.aws.storage
import data.driftgate.value

# The provider keeps this switch as a string, and Valkey turns it on by default.
deny contains finding if {
	is_off
	not storage.inherits_settings(input)
	finding := {"msg": "encryption at rest is off", "path": ["at_rest_encryption_enabled"]}
}

is_off if input.values.at_rest_encryption_enabled in {false, "false"}

is_off if {
	value.is_unset(input.values, "at_rest_encryption_enabled")
	object.get(input.values, "engine", "redis") != "valkey"
}
