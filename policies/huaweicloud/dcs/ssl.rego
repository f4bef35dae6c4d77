# METADATA
# title: DCS Redis instance does not use SSL
# description: Credentials and data cross the network in clear text.
# custom:
#   id: huaweicloud-dcs-ssl
#   severity: low
#   resources: [huaweicloud_dcs_instance]
#   fix: Set `ssl_enable = true`.
#   unsafe_mends: {ssl_enable: true}
package rules.huaweicloud.dcs.ssl

deny contains finding if {
	not input.values.ssl_enable
	lower(input.values.engine) == "redis"
	to_number(input.values.engine_version) >= 6
	finding := {"msg": "SSL is not turned on", "path": ["ssl_enable"]}
}
