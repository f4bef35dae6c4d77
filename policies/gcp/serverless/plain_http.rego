# METADATA
# title: Function answers over plain HTTP
# description: Tokens and request bodies can be read or changed on the way.
# custom:
#   id: gcp-serverless-plain-http
#   severity: medium
#   resources: [google_cloudfunctions_function]
#   fix: Set `https_trigger_security_level = "SECURE_ALWAYS"`.
#   unsafe_mends: {https_trigger_security_level: SECURE_ALWAYS}
#   aliases: [CKV2_GCP_10]
package rules.gcp.serverless.plain_http

import data.driftgate.setting

deny contains finding if {
	finding := setting.none_of(["https_trigger_security_level"], "", ["SECURE_ALWAYS"], "HTTPS is optional")
	input.values.trigger_http == true
}
