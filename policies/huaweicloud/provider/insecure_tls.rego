# METADATA
# title: Huawei Cloud provider does not protect its connections
# description: Someone on the network path can read and forge API calls, secrets included.
# custom:
#   id: huaweicloud-provider-insecure-tls
#   severity: medium
#   resources: [provider.huaweicloud]
#   stages: [template, plan]
#   fix: Remove `insecure`, name a private CA in `cacert_file`, and use https in `auth_url` and `endpoints`.
package rules.huaweicloud.provider.insecure_tls

deny contains finding if {
	input.values.insecure in {true, "true"}
	finding := {"msg": "certificates are not verified", "path": ["insecure"]}
}

deny contains finding if {
	is_exposed(input.values.auth_url)
	finding := {"msg": "auth_url uses plain HTTP", "path": ["auth_url"]}
}

deny contains finding if {
	some service, url in input.values.endpoints
	is_exposed(url)
	finding := {"msg": sprintf("the %s endpoint uses plain HTTP", [service]), "path": ["endpoints", service]}
}

is_exposed(url) if {
	startswith(url, "http://")
	not startswith(url, "http://[::1]")
	authority := split(url, "/")[2]
	not is_loopback(split(authority, ":")[0])
}

is_loopback(host) if host == "localhost"

is_loopback(host) if {
	startswith(host, "127.")
	trim(host, "0123456789.") == ""
}
