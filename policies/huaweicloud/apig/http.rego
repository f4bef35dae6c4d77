# METADATA
# title: API accepts plain HTTP
# description: Requests, responses and tokens can be read or changed on their way.
# custom:
#   id: huaweicloud-apig-http
#   severity: medium
#   resources: [huaweicloud_apig_api]
#   fix: Set `request_protocol = "HTTPS"`.
#   unsafe_mends: {request_protocol: HTTPS}
#   benchmarks: [Huawei Config apig-instances-ssl-enabled]
package rules.huaweicloud.apig.http

deny contains finding if {
	input.values.request_protocol in {"HTTP", "BOTH"}
	finding := {"msg": "callers may use plain HTTP", "path": ["request_protocol"]}
}
