# METADATA
# title: Subscription delivers over plain HTTP
# description: Messages can be read or forged on their way to the endpoint.
# custom:
#   id: huaweicloud-smn-http-subscription
#   severity: medium
#   resources: [huaweicloud_smn_subscription]
#   fix: Set `protocol = "https"` and use an HTTPS `endpoint`.
package rules.huaweicloud.smn.http_subscription

deny contains finding if {
	input.values.protocol == "http"
	finding := {"msg": "messages are delivered over plain HTTP", "path": ["protocol"]}
}
