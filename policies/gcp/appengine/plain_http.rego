# METADATA
# title: App Engine version answers over plain HTTP
# description: Cookies and form data can be read or changed on the way.
# custom:
#   id: gcp-appengine-plain-http
#   severity: medium
#   resources: [google_app_engine_standard_app_version]
#   fix: Set `security_level = "SECURE_ALWAYS"` in each of the `handlers`, and end with one for `.*`.
#   unsafe_mends: {handlers.security_level: SECURE_ALWAYS}
#   benchmarks: [CIS GCP 3.0 4.10, CIS GCP 4.0 4.10]
package rules.gcp.appengine.plain_http

import data.driftgate.setting

deny contains finding if finding := setting.unset(["handlers"], "no handler redirects to HTTPS")

deny contains finding if {
	some index, handler in input.values.handlers
	object.get(handler, "security_level", "") != "SECURE_ALWAYS"
	index <= last_reached
	pattern := object.get(handler, "url_regex", "")
	finding := {
		"msg": sprintf("%s is served over HTTP too", [pattern]),
		"path": ["handlers", index, "security_level"],
		"key": pattern,
	}
}

# App Engine appends a lax handler of its own, which nothing reaches after one that matches every address.
last_reached := min({count(input.values.handlers)} | {index |
	some index, handler in input.values.handlers
	handler.url_regex in {".*", "/.*", "/(.*)"}
})
