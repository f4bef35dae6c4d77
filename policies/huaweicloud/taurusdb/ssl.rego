# METADATA
# title: TaurusDB instance has SSL turned off
# description: Credentials and data cross the network in clear text.
# custom:
#   id: huaweicloud-taurusdb-ssl
#   severity: medium
#   resources: [huaweicloud_taurusdb_instance]
#   fix: Remove `ssl_option`, or set it to `"true"`.
#   unsafe_mends: {ssl_option: "true"}
package rules.huaweicloud.taurusdb.ssl

deny contains finding if {
	input.values.ssl_option == "false"
	finding := {"msg": "SSL is turned off", "path": ["ssl_option"]}
}
