# METADATA
# title: OBS bucket accepts plain HTTP
# description: Objects and signed requests can be read on their way.
# custom:
#   id: huaweicloud-obs-tls-only
#   severity: low
#   resources: [huaweicloud_obs_bucket]
#   fix: >-
#     Add a statement to `policy` that denies everything to everyone when the Bool condition `g:SecureTransport` is
#     false.
#   related:
#     policies: {types: [huaweicloud_obs_bucket_policy], by: bucket}
#   benchmarks: [Huawei Config obs-bucket-ssl-requests-only]
package rules.huaweicloud.obs.tls_only

import data.driftgate.document
import data.driftgate.huaweicloud.obs

deny contains finding if {
	not denies_http
	finding := {"msg": "no policy denies requests made without TLS"}
}

denies_http if {
	some resource in array.concat([input], input.related.policies)
	some statement in obs.statements(resource)
	lower(statement.Effect) == "deny"
	some condition in document.conditions(statement)
	startswith(condition.operator, "bool")
	endswith(condition.key, "securetransport")
	condition.values in [[false], ["false"], ["False"]]
	document.names_everyone(statement)
}
