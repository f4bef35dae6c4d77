# METADATA
# title: RDS for MySQL does not offer TLS
# description: Queries and results cross the network in the clear.
# custom:
#   id: huaweicloud-rds-ssl
#   severity: medium
#   resources: [huaweicloud_rds_instance]
#   fix: Set `ssl_enable = true`.
#   unsafe_mends: {ssl_enable: true}
package rules.huaweicloud.rds.ssl

deny contains finding if {
	not input.values.ssl_enable
	lower(input.values.db[0].type) == "mysql"
	finding := {"msg": "SSL is off", "path": ["ssl_enable"]}
}
