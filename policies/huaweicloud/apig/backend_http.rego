# METADATA
# title: API calls its backend over plain HTTP
# description: Traffic between the gateway and the backend can be read or changed.
# custom:
#   id: huaweicloud-apig-backend-http
#   severity: low
#   resources: [huaweicloud_apig_api]
#   fix: Set `request_protocol = "HTTPS"` in `web` and in every `web_policy`.
#   unsafe_mends: {web.request_protocol: HTTPS, web_policy.request_protocol: HTTPS}
package rules.huaweicloud.apig.backend_http

deny contains finding if {
	some name in ["web", "web_policy"]
	some i, backend in input.values[name]
	backend.request_protocol == "HTTP"
	finding := {"msg": "the backend is called over plain HTTP", "path": [name, i, "request_protocol"]}
}
