# METADATA
# title: GeminiDB instance does not use SSL
# description: Credentials and data cross the network in clear text.
# custom:
#   id: huaweicloud-geminidb-ssl
#   severity: medium
#   resources:
#     - huaweicloud_geminidb_instance
#     - huaweicloud_gaussdb_cassandra_instance
#     - huaweicloud_gaussdb_redis_instance
#     - huaweicloud_gaussdb_influx_instance
#     - huaweicloud_gaussdb_mongo_instance
#   fix: Set `ssl_option = "on"`, or `ssl = true` on the types for one engine.
#   unsafe_mends: {ssl_option: "on", ssl: true}
package rules.huaweicloud.geminidb.ssl

deny contains finding if {
	input.type == "huaweicloud_geminidb_instance"
	object.get(input.values, "ssl_option", "off") != "on"
	finding := {"msg": "SSL is not turned on", "path": ["ssl_option"]}
}

deny contains finding if {
	input.type != "huaweicloud_geminidb_instance"
	not input.values.ssl
	finding := {"msg": "SSL is not turned on", "path": ["ssl"]}
}
