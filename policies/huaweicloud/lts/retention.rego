# METADATA
# title: Logs are kept for less than six months
# description: Investigations often reach back further, and MLPS 2.0 audits expect six months.
# custom:
#   id: huaweicloud-lts-retention
#   severity: low
#   resources: [huaweicloud_lts_group, huaweicloud_lts_stream]
#   fix: Set `ttl_in_days` to 180 or more.
#   mends: {ttl_in_days: 180}
package rules.huaweicloud.lts.retention

deny contains finding if {
	days := input.values.ttl_in_days
	days > 0
	days < 180
	finding := {"msg": sprintf("ttl_in_days is %v, less than 180", [days]), "path": ["ttl_in_days"]}
}
