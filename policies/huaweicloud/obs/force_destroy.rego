# METADATA
# title: Destroying an OBS bucket empties it
# description: A rename or a removed block deletes every object where it would otherwise be refused.
# custom:
#   id: huaweicloud-obs-force-destroy
#   severity: medium
#   resources: [huaweicloud_obs_bucket]
#   fix: Remove `force_destroy`.
#   mends: {force_destroy: false}
package rules.huaweicloud.obs.force_destroy

deny contains finding if {
	input.values.force_destroy
	finding := {"msg": "a destroy deletes every object first", "path": ["force_destroy"]}
}
