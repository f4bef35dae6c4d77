# METADATA
# title: Public API needs no authentication
# description: Anyone who finds the address can call the backend.
# custom:
#   id: huaweicloud-apig-no-auth
#   severity: medium
#   resources: [huaweicloud_apig_api]
#   fix: Set `security_authentication` to `APP`, `IAM` or `AUTHORIZER`.
package rules.huaweicloud.apig.no_auth

# Browsers send no credentials with a preflight request.
deny contains finding if {
	object.get(input.values, "security_authentication", "NONE") == "NONE"
	input.values.type == "Public"
	input.values.request_method != "OPTIONS"
	finding := {"msg": "callers are not authenticated", "path": ["security_authentication"]}
}
