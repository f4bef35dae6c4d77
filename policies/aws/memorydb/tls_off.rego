# METADATA
# title: MemoryDB accepts connections without TLS
# description: Data crosses the network in the clear, and such a cluster cannot ask for a password.
# custom:
#   id: aws-memorydb-tls-off
#   severity: medium
#   resources: [aws_memorydb_cluster, aws_memorydb_multi_region_cluster]
#   fix: Remove `tls_enabled = false`. An existing cluster is replaced.
#   unsafe_mends: {tls_enabled: true}
#   aliases: [CKV_AWS_202]
package rules.aws.memorydb.tls_off

import data.driftgate.setting

deny contains finding if finding := setting.turned_off(["tls_enabled"], "TLS is off")
