# METADATA
# title: OBS bucket is not encrypted
# description: Objects are stored in the clear unless every uploader asks otherwise.
# custom:
#   id: huaweicloud-obs-encryption
#   severity: medium
#   resources: [huaweicloud_obs_bucket]
#   fix: Set `encryption = true`.
#   unsafe_mends: {encryption: true}
package rules.huaweicloud.obs.encryption

deny contains finding if {
	not input.values.encryption
	finding := {"msg": "new objects are not encrypted", "path": ["encryption"]}
}
