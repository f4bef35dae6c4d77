# METADATA
# title: CDN domain fetches from its origin over plain HTTP
# description: Content can be read or changed on its way to the cache, and is then served to everyone.
# custom:
#   id: huaweicloud-cdn-origin-http
#   severity: low
#   resources: [huaweicloud_cdn_domain]
#   fix: Set `configs.origin_protocol = "https"`.
#   unsafe_mends: {configs.origin_protocol: https}
package rules.huaweicloud.cdn.origin_http

deny contains finding if {
	object.get(input.values, ["configs", 0, "origin_protocol"], "") in {"", "http"}
	finding := {"msg": "the origin is reached over plain HTTP", "path": ["configs", 0, "origin_protocol"]}
}
