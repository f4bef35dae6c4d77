# METADATA
# title: DDS instance has SSL turned off
# description: Credentials and data cross the network in clear text.
# custom:
#   id: huaweicloud-dds-ssl
#   severity: medium
#   resources: [huaweicloud_dds_instance]
#   fix: Remove `ssl`, or set it to `true`. The instance restarts.
#   unsafe_mends: {ssl: true}
package rules.huaweicloud.dds.ssl

deny contains finding if {
	input.values.ssl == false
	finding := {"msg": "SSL is turned off", "path": ["ssl"]}
}
