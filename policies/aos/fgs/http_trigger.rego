# METADATA
# title: AOS function is called over plain HTTP
# description: Its requests, and any credentials in them, can be read and changed on the way.
# custom:
#   id: aos-fgs-http-trigger
#   severity: medium
#   resources: [HuaweiCloud.FGS.ApigEventMap]
#   fix: Set `protocol` to `HTTPS`.
package rules.aos.fgs.http_trigger

deny contains finding if {
	upper(input.values.protocol) == "HTTP"
	finding := {"msg": "the trigger takes plain HTTP", "path": ["protocol"]}
}
