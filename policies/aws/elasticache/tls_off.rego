# METADATA
# title: ElastiCache group accepts connections without TLS
# description: Cached data and passwords cross the network in the clear.
# custom:
#   id: aws-elasticache-tls-off
#   severity: medium
#   resources: [aws_elasticache_replication_group]
#   fix: Set `transit_encryption_enabled = true`, and `transit_encryption_mode = "required"` once all clients use TLS.
#   unsafe_mends: {transit_encryption_enabled: true, transit_encryption_mode: required}
#   benchmarks: [FSBP ElastiCache.5]
#   aliases: [CKV_AWS_30, AWS-0051 elasticache-enable-in-transit-encryption]
package rules.aws.elasticache.tls_off

import data.driftgate.aws.storage

deny contains finding if {
	not input.values.transit_encryption_enabled
	not storage.inherits_settings(input)
	finding := {"msg": "encryption in transit is off", "path": ["transit_encryption_enabled"]}
}

deny contains finding if {
	input.values.transit_encryption_mode == "preferred"
	finding := {"msg": "TLS is optional", "path": ["transit_encryption_mode"]}
}
